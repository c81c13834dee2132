package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.evolution.gate.Verdict;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pull request command did, and why. */
@RegisterForReflection
public record Outcome(
        Result result,
        @JsonProperty("pull_request") @Nullable String url,
        String detail,
        List<Verdict.Finding> findings) {

    @RegisterForReflection
    public enum Result implements Labelled {
        /** There was nothing to do. */
        NONE,
        OPENED,
        /** It held a secret, so a labelled pull request stands in for it. */
        WITHHELD,
        /** A person's pull request that leaves the variants alone. */
        CODE,
        RED,
        /** It has another head than the one that was to be judged. */
        CHANGED,
        GREEN,
        MERGED
    }

    static Outcome of(Result result, PullRequest pull, String detail) {
        return new Outcome(result, pull.url(), detail, List.of());
    }

    public boolean failed() {
        return result == Result.RED || result == Result.WITHHELD || result == Result.CHANGED;
    }

    public List<String> lines() {
        return Stream.concat(
                        Stream.of(url == null ? detail : detail + " " + url),
                        findings.stream().map(finding -> "- %s: %s".formatted(finding.file(), finding.reason())))
                .toList();
    }
}
