package dev.bowerbird.evolution.proposals;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.proposals.StoredProposal.Screening;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.dispatch.Member;
import dev.bowerbird.harness.lab.Population;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a decision on a proposal rests on.
 *
 * @param room whether a variant could be born now
 * @param fate the child's, once it is merged
 * @param descendants the living variants that were bred from the child, and so may carry its change
 * @param outcome as the log gives it, once it is known
 */
@RegisterForReflection
public record ProposalDetails(
        ProposalSummary proposal,
        Comparison comparison,
        @Nullable Screening sample,
        @Nullable Screening parentSample,
        boolean room,
        @Nullable Fate fate,
        List<String> descendants,
        @Nullable String outcome) {

    /** The variants are the folder's own, without the pins. */
    static ProposalDetails of(
            StoredProposal stored, Population population, List<Variant> variants, ExperimentsLog log) {
        Proposal proposal = stored.proposal();
        Comparison comparison = proposal == null
                ? Comparison.NONE
                : Comparison.of(
                        proposal,
                        variants.stream()
                                .filter(variant -> variant.id()
                                        .equals(proposal.experiment().parent()))
                                .findFirst()
                                .orElse(null));
        Optional<Member> child = population.roster().members().stream()
                .filter(member -> stored.commit() != null && member.id().equals(stored.name()))
                .findFirst();
        return new ProposalDetails(
                ProposalSummary.of(stored),
                comparison,
                stored.sample(),
                stored.parentSample(),
                population.hasRoom(),
                child.map(Member::fate).orElse(null),
                child.map(born -> descendants(born.id(), population, log)).orElse(List.of()),
                log.outcomes().stream()
                        .filter(outcome ->
                                child.isPresent() && outcome.variant().equals(stored.name()))
                        .map(ExperimentsLog.Outcome::result)
                        .findFirst()
                        .orElse(null));
    }

    /** The roster is in order of arrival, so parents come before their children. */
    private static List<String> descendants(String ancestor, Population population, ExperimentsLog log) {
        Set<String> line = new HashSet<>(Set.of(ancestor));
        List<Experiment> experiments = log.experiments();
        for (Member member : population.roster().members()) {
            Stream<String> parent = population.evidence().variant(member.id()).map(Variant::parent).stream();
            Stream<String> mate = experiments.stream()
                    .filter(experiment -> experiment.variant().equals(member.id()))
                    .flatMap(experiment -> Stream.ofNullable(experiment.crossedWith()));
            if (Stream.concat(parent, mate).anyMatch(line::contains)) {
                line.add(member.id());
            }
        }
        return population.roster().living().stream()
                .map(Member::id)
                .filter(id -> line.contains(id) && !id.equals(ancestor))
                .toList();
    }
}
