package dev.bowerbird.studio.length;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.production.media.MediaStep;
import dev.bowerbird.production.writing.BuiltInWriter;
import dev.bowerbird.render.RenderCache;
import dev.bowerbird.render.Renderer;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** Times an item with the voice that will speak it, and fits it to the length that was asked for. */
@Singleton
class LengthStep implements MediaStep {
    private final Renderer renderer;
    private final MediaStore media;

    LengthStep(Tools tools, MediaStore media) {
        this.renderer = new Renderer(tools, RenderCache.of(tools));
        this.media = media;
    }

    @Override
    public MediaStage stage() {
        return MediaStage.LENGTH;
    }

    @Override
    public Uni<Result> apply(Order order) {
        VideoSpec spec = order.item().commission().spec();
        Integer asked = spec.seconds();
        if (asked == null) {
            return Uni.createFrom().item(order.unchanged());
        }
        return Workers.blocking(() -> {
            LengthFit.Fitted fitted = new LengthFit(
                            order.item().storyboard(), asked, each -> renderer.sceneSeconds(each, media.folder()))
                    .fit();
            return new Result(
                    order.production().with(fitted.storyboard()),
                    spec.metBy(fitted.seconds())
                            ? List.of()
                            : List.of(Tailoring.whyMissed(
                                    fitted.storyboard(), isBuiltIn(order.item()), asked, fitted.seconds())));
        });
    }

    private static boolean isBuiltIn(Item item) {
        return item.provenance().generators().stream()
                .anyMatch(maker ->
                        maker.job() == Provenance.Job.WRITER && maker.name().startsWith(BuiltInWriter.NAME));
    }
}
