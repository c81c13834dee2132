package dev.bowerbird.harness.digest;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.harness.insight.Findings;
import dev.bowerbird.harness.insight.Points;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.item.Spend;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A digest in sentences, for the terminal, the alert and the desk alike. */
@RegisterForReflection
public record DigestWords(Digest digest) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
    private static final double MICROS_A_DOLLAR = 1e6;

    // Together they keep the alert within Discord's 2,000 characters.
    private static final int LONGEST_TITLE = 80;
    private static final int LONGEST_ID = 40;
    private static final int MOST_FINDINGS = 3;

    /** A video or a variant that is singled out. Only a video has an item. */
    @RegisterForReflection
    public record Mention(
            String role,
            String name,
            String points,
            String detail,
            @Nullable String item) {
        String line() {
            return "%s: %s, %s points (%s)".formatted(role, name, points, detail);
        }
    }

    public String headline() {
        return "The week of " + DAY.format(digest.from());
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(tally()));
        mentions().forEach(mention -> lines.add(mention.line()));
        if (tooCloseToCall()) {
            lines.add("The two variants' ranges overlap, so their order may change.");
        }
        lines.add("Cost: " + cost());
        lines.add(learned());
        findings().stream().limit(MOST_FINDINGS).forEach(finding -> lines.add("• " + finding));
        if (findings().size() > MOST_FINDINGS) {
            lines.add("and %d more".formatted(findings().size() - MOST_FINDINGS));
        }
        lines.add(digest.needed().inWords());
        return lines;
    }

    public String tally() {
        if (digest.videos() == 0) {
            return "No video of this week has figures yet.";
        }
        String tally = "%d of %s scored.".formatted(digest.scored(), Points.count(digest.videos(), "video"));
        return digest.looped() == 0
                ? tally
                : "%s %d not ranked: a few looping plays may have made the figure.".formatted(tally, digest.looped());
    }

    public List<Mention> mentions() {
        return Stream.of(
                        video(digest.worstVideo() == null ? "Only ranked video" : "Best video", digest.bestVideo()),
                        video("Worst video", digest.worstVideo()),
                        variant(digest.worstVariant() == null ? "Only variant" : "Best variant", digest.bestVariant()),
                        variant("Worst variant", digest.worstVariant()))
                .flatMap(Optional::stream)
                .toList();
    }

    public boolean tooCloseToCall() {
        Survey.Rated best = digest.bestVariant();
        Survey.Rated worst = digest.worstVariant();
        return best != null
                && worst != null
                && estimate(best).low() <= estimate(worst).high();
    }

    public String cost() {
        Spend spend = digest.cost();
        if (spend.requests() == 0) {
            return "Nothing, as no model was asked.";
        }
        String requests = Points.count(spend.requests(), "model request");
        double dollars = spend.costMicros() / MICROS_A_DOLLAR;
        String known = String.format(Locale.ROOT, dollars > 0 && dollars < 0.01 ? "$%.4f" : "$%.2f", dollars);
        if (spend.unpriced() == 0) {
            return "%s for %s.".formatted(known, requests);
        }
        String unknown = "%s, %d of unknown price.".formatted(requests, spend.unpriced());
        return spend.costMicros() == 0 ? "Unknown: " + unknown : "At least %s for %s".formatted(known, unknown);
    }

    public String learned() {
        if (digest.results() == 0) {
            return "Nothing has been learned yet, as no video has a result.";
        }
        String results = Points.count(digest.results(), "result");
        return digest.findings().isEmpty()
                ? "No finding yet from %s: no choice stands out from chance.".formatted(results)
                : "Findings so far, from %s:".formatted(results);
    }

    public List<String> findings() {
        return digest.findings().stream().map(Findings::sentence).toList();
    }

    private static Optional<Mention> video(String role, Digest.@Nullable NamedVideo video) {
        if (video == null) {
            return Optional.empty();
        }
        Long views = video.views();
        String detail = "%s, by %s%s"
                .formatted(
                        views == null ? "views unknown" : Points.count(views, "view"),
                        Excerpts.head(video.variant(), LONGEST_ID),
                        video.edited() ? ", edited by you" : "");
        return Optional.of(new Mention(
                role, Excerpts.head(video.title(), LONGEST_TITLE), Points.of(video.fitness()), detail, video.item()));
    }

    private static Optional<Mention> variant(String role, Survey.@Nullable Rated variant) {
        return Optional.ofNullable(variant)
                .map(rated -> new Mention(
                        role,
                        Excerpts.head(rated.id(), LONGEST_ID),
                        Points.of(estimate(rated).value()),
                        "today's estimate, likely " + Points.range(estimate(rated)),
                        null));
    }

    private static Survey.Estimate estimate(Survey.Rated variant) {
        return Objects.requireNonNull(variant.fitness());
    }
}
