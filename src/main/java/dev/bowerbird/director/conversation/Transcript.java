package dev.bowerbird.director.conversation;

import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a tool loop reads and adds to. */
public interface Transcript {

    /** What the model is shown: all that was said, as far as compaction has left it. */
    Uni<List<Remark>> context();

    Uni<Void> add(Remark remark);

    /** Puts these in the place of the context as it was last read. */
    Uni<Void> compactTo(List<Remark> kept);

    /** For work whose steps need not outlive it. */
    static Transcript passing(Remark... opening) {
        List<Remark> held = new CopyOnWriteArrayList<>(opening);
        return new Transcript() {
            @Override
            public Uni<List<Remark>> context() {
                return Uni.createFrom().item(() -> List.copyOf(held));
            }

            @Override
            public Uni<Void> add(Remark remark) {
                return Uni.createFrom().voidItem().invoke(() -> held.add(remark));
            }

            @Override
            public Uni<Void> compactTo(List<Remark> kept) {
                return Uni.createFrom().voidItem().invoke(() -> {
                    held.clear();
                    held.addAll(kept);
                });
            }
        };
    }
}
