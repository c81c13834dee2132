package dev.bowerbird.studio;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Pace;
import dev.bowerbird.ideas.Topics;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.studio.batch.ListedTopic;
import dev.bowerbird.studio.own.OwnScript;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.net.URI;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one run should make.
 *
 * @param budget how many videos the day should have or, with a topic or a source, how many of that; null for the
 *     channel's pace, or for one
 * @param source a page that the owner named, to write from
 * @param scriptsOnly leaves the rendering to a later run
 * @param routine nobody named a date, a budget or a subject, so it makes nothing new while too much waits for review
 * @param format the one format to make, whatever the channel's are
 * @param spec the shape and length, where they are not to be the channel's
 * @param script the owner's own, to make one video of
 * @param topics a list to keep; the run then fills the day from listed topics alone
 */
@RegisterForReflection
public record RunRequest(
        String channel,
        LocalDate date,
        @Nullable Integer budget,
        @Nullable String topic,
        @Nullable URI source,
        long seed,
        boolean scriptsOnly,
        boolean routine,
        @Nullable Category format,
        VideoSpec spec,
        @Nullable OwnScript script,
        List<ListedTopic> topics) {

    public RunRequest {
        spec = Objects.requireNonNullElse(spec, VideoSpec.USUAL);
        topics = topics == null ? List.of() : List.copyOf(topics);
        if (script != null
                && (topic != null
                        || source != null
                        || !topics.isEmpty()
                        || (budget != null && budget != 1)
                        || (format != null && format != Category.OWN_SCRIPT))) {
            throw new BadInputException(
                    "A script makes one video by itself. Leave out the topic, source, format, budget and list.");
        }
        if (!topics.isEmpty() && (topic != null || source != null)) {
            throw new BadInputException(
                    "Give either a list of topics, or one topic or source. Its rows can name sources.");
        }
        if (budget != null) {
            Pace.checkBudget(budget);
        }
        LocalDate first = LocalDate.ofInstant(SkyCalendar.FIRST, ZoneOffset.UTC);
        LocalDate end = LocalDate.ofInstant(SkyCalendar.END, ZoneOffset.UTC);
        if (date.isBefore(first) || !date.isBefore(end)) {
            throw new BadInputException(
                    "The date %s is out of range. Give one from %s to %s.".formatted(date, first, end.minusDays(1)));
        }
        if (topic != null) {
            topic = Topics.admit(topic);
            if (topic.isEmpty()) {
                throw new BadInputException("The topic is empty. Name it in a few words.");
            }
        }
        if (source != null
                && (source.getHost() == null
                        || !String.valueOf(source.getScheme()).matches("(?i)https?"))) {
            throw new BadInputException(
                    "The source must be a web address that begins with https:// or http://. Put a file into the library instead.");
        }
        if (source != null && format != null && format != Category.EXPLAINER) {
            throw new BadInputException(
                    "Only an explainer is made from a web page. For a %s, save the page in the library."
                            .formatted(format.label()));
        }
    }

    public RunRequest(
            String channel,
            LocalDate date,
            @Nullable Integer budget,
            @Nullable String topic,
            @Nullable URI source,
            long seed,
            boolean scriptsOnly,
            boolean routine) {
        this(channel, date, budget, topic, source, seed, scriptsOnly, routine, null, VideoSpec.USUAL, null, List.of());
    }

    /** Fills in what was left out: today, and seed 0. */
    public static RunRequest of(
            Channel channel,
            Clock clock,
            @Nullable LocalDate date,
            @Nullable Integer budget,
            @Nullable String topic,
            @Nullable Long seed) {
        LocalDate day = Objects.requireNonNullElse(date, channel.today(clock));
        boolean routine = date == null && budget == null && topic == null;
        return new RunRequest(
                channel.id(), day, budget, topic, null, Objects.requireNonNullElse(seed, 0L), false, routine);
    }

    /** Fills no slot. It only carries out tweaks and edits, and finishes what is unfinished. */
    public static RunRequest forChanges(Channel channel, Clock clock) {
        return of(channel, clock, null, 0, null, null);
    }

    public RunRequest withSource(@Nullable URI page) {
        return new RunRequest(
                channel,
                date,
                budget,
                topic,
                page,
                seed,
                scriptsOnly,
                routine && page == null,
                format,
                spec,
                script,
                topics);
    }

    public RunRequest withScriptsOnly(boolean only) {
        return new RunRequest(channel, date, budget, topic, source, seed, only, routine, format, spec, script, topics);
    }

    /** Takes the format's name as the owner typed it. */
    public RunRequest withFormat(@Nullable String name) {
        return name == null
                ? this
                : new RunRequest(
                        channel,
                        date,
                        budget,
                        topic,
                        source,
                        seed,
                        scriptsOnly,
                        false,
                        Category.named(name),
                        spec,
                        script,
                        topics);
    }

    public RunRequest withSpec(VideoSpec asked) {
        return new RunRequest(
                channel, date, budget, topic, source, seed, scriptsOnly, routine, format, asked, script, topics);
    }

    public RunRequest withScript(OwnScript own) {
        return new RunRequest(
                channel, date, budget, topic, source, seed, scriptsOnly, false, format, spec, own, topics);
    }

    /** The request's format, shape and length go to the rows that name none. */
    public RunRequest withTopics(List<ListedTopic> rows) {
        List<ListedTopic> filled =
                rows.stream().map(row -> row.over(format, spec)).toList();
        return new RunRequest(
                channel, date, budget, topic, source, seed, scriptsOnly, false, null, VideoSpec.USUAL, script, filled);
    }

    /** So many videos on a listed topic, as if they had been asked for by themselves. */
    RunRequest forListed(ListedTopic row, int videos) {
        return new RunRequest(
                channel,
                date,
                videos,
                row.topic(),
                row.source(),
                seed,
                scriptsOnly,
                false,
                row.format(),
                row.spec().over(spec),
                null,
                List.of());
    }

    boolean namesASubject() {
        return topic != null || source != null || script != null;
    }

    boolean asked() {
        return wish() != null;
    }

    /** What the owner asked for, in the form in which its items remember it. An address may hold a token. */
    @Nullable
    String wish() {
        if (script != null) {
            return spec.aspect() == null
                    ? script.key()
                    : script.key() + " in " + spec.shape().ratio();
        }
        if (source == null && format != null) {
            return topic == null ? format.label() : "%s: %s".formatted(format.label(), topic);
        }
        if (source == null) {
            return topic;
        }
        String page = "page %.12s of %s".formatted(Hashes.of(source.toString()), source.getHost());
        return topic == null ? page : topic + ", from " + page;
    }

    int budgetFor(Channel owner, int earlierThisWeek) {
        return Objects.requireNonNullElse(budget, asked() ? 1 : owner.pace().budgetOn(date, earlierThisWeek));
    }

    /** How many of the day's items count toward the budget. */
    int begunOf(List<Item> today) {
        String wish = wish();
        return (int) today.stream()
                .filter(item ->
                        wish == null || wish.equalsIgnoreCase(item.idea().requested()))
                .count();
    }
}
