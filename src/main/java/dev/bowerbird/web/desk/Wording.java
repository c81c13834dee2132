package dev.bowerbird.web.desk;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.ideas.Arm;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Spend;
import dev.bowerbird.publishing.Publication;
import dev.bowerbird.studio.RunSummary;
import io.quarkus.qute.TemplateExtension;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The studio's values in plain words. Templates call these as if they were the values' own methods. */
@TemplateExtension
class Wording {
    private static final double MICROS_A_DOLLAR = 1e6;

    private Wording() {}

    static Label badge(Disposition disposition) {
        return Label.of(disposition);
    }

    static Label badge(Publication publication) {
        return Label.of(publication.state());
    }

    static Label badge(RunSummary run) {
        return Label.of(run.state());
    }

    static String inWords(Labelled value) {
        return upperFirst(value.label().replace('-', ' '));
    }

    static String upperFirst(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    static long outOf100(Double share) {
        return Math.round(100 * share);
    }

    static String cost(Spend spend) {
        if (spend.requests() == 0) {
            return "Nothing: no model was asked";
        }
        double dollars = spend.costMicros() / MICROS_A_DOLLAR;
        String known = (dollars > 0 && dollars < 0.01 ? "$%.4f" : "$%.2f").formatted(dollars);
        String requests = count(spend.requests(), "request");
        if (spend.unpriced() == 0) {
            return known + " for " + requests;
        }
        return spend.costMicros() == 0
                ? requests + " of unknown price"
                : "At least %s for %s, %d of unknown price".formatted(known, requests, spend.unpriced());
    }

    static String tokens(Spend spend) {
        return "%,d in, %,d out".formatted(spend.inputTokens(), spend.outputTokens());
    }

    static String purpose(RunSummary run) {
        if (run.topic() != null) {
            return "On “%s”".formatted(run.topic());
        }
        if (run.chosen().isEmpty()) {
            return run.changesOnly() ? "Your changes" : "No new topics";
        }
        return count(run.chosen().size(), "new topic");
    }

    static String kindOfVideo(Arm arm) {
        return inWords(arm.category()) + (arm.angle() == null ? "s" : ": " + inWords(arm.angle()));
    }

    static long liking(Arm arm) {
        return outOf100(arm.alpha() / (arm.alpha() + arm.beta()));
    }

    static String shownName(Credit credit) {
        return credit.title().isEmpty() ? credit.file() : credit.title();
    }

    static String terms(Credit credit) {
        String terms = switch (credit.rights()) {
            case OWN -> "Your own";
            case CLEARED -> credit.licence();
            case CITED -> "Cited for its facts";
            case NOT_CLEARED -> "Not cleared for use";
        };
        return credit.author().isEmpty() ? terms : credit.author() + " · " + terms;
    }

    /** Null unless it is a web address, since a link to anything else could run a script. */
    static @Nullable String webAddress(String text) {
        return text.matches("(?i)https?://\\S+") ? text : null;
    }

    /** Takes the kind of a signal. */
    static String asSignal(String source) {
        return switch (source) {
            case "sky" -> "The sky";
            case "library" -> "Your library";
            case "owner" -> "Your request";
            case "director" -> "The director's plan";
            case "remake" -> "A retracted video";
            case "calendar" -> "Your calendar";
            case "feed" -> "A feed";
            case "on-this-day" -> "An anniversary";
            case "page-views" -> "Wikipedia's readers";
            case "catalog-gap" -> "Your viewers' searches";
            case "engagement-decay" -> "A fading video";
            default -> upperFirst(source.replace('-', ' '));
        };
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
