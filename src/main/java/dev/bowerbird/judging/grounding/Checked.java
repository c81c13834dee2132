package dev.bowerbird.judging.grounding;

import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.judging.claims.Finding;
import java.util.List;
import java.util.stream.Stream;

/**
 * A claim after the local check.
 *
 * @param read the passages that it was held against, the quoted one first
 * @param open whether another passage or a second opinion could change the verdict
 */
record Checked(Claim claim, List<Evidence> read, boolean open) {
    static Checked of(int line, String text, Finding finding, List<Evidence> passages) {
        Evidence quoted = finding.quote().isEmpty() ? null : finding.evidence();
        return new Checked(
                new Claim(
                        line,
                        text,
                        finding.verdict(),
                        finding.reason(),
                        quoted == null ? "" : quoted.source(),
                        quoted == null ? "" : finding.quote()),
                Stream.concat(Stream.ofNullable(quoted), passages.stream())
                        .distinct()
                        .toList(),
                true);
    }

    static Checked settled(Assertion assertion, Verdict verdict, String reason, String source, String quote) {
        return new Checked(
                new Claim(assertion.line(), assertion.text(), verdict, reason, source, quote), List.of(), false);
    }

    Checked now(Verdict verdict, String reason, String source, String quote) {
        return new Checked(new Claim(claim.line(), claim.text(), verdict, reason, source, quote), read, open);
    }

    boolean is(Verdict verdict) {
        return claim.verdict() == verdict;
    }
}
