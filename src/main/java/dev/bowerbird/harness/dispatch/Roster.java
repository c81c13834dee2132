package dev.bowerbird.harness.dispatch;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Every variant there has been, in the order of their arrival. The dead stay, for their lineage. */
@RegisterForReflection
public record Roster(List<Member> members) {
    public static final Roster EMPTY = new Roster(List.of());

    public Roster {
        members = List.copyOf(members);
    }

    public List<Member> living() {
        return with(Fate.LIVING);
    }

    /** The living, best first. */
    public List<Member> ranked(Standings standings) {
        return standings.ranked(living());
    }

    /** The best scored variant that lives or, while none is scored, the most promising newborn. */
    public Optional<Member> leader(Standings standings) {
        return ranked(standings).stream().findFirst();
    }

    public List<Member> with(Fate fate) {
        return members.stream().filter(member -> member.fate() == fate).toList();
    }

    Roster replacing(Member changed) {
        return map(member -> member.id().equals(changed.id()) ? changed : member);
    }

    Roster map(UnaryOperator<Member> change) {
        return new Roster(members.stream().map(change).toList());
    }
}
