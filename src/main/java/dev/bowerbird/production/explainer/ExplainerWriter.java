package dev.bowerbird.production.explainer;

import dev.bowerbird.item.Angle;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Tagger;
import dev.bowerbird.production.explainer.statements.Screening;
import dev.bowerbird.production.explainer.statements.Statement;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.signals.Prospector;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes explainers and roundups without a language model, by choosing, shortening and ordering an article's own sentences. Safe to
 * share between threads.
 */
public final class ExplainerWriter implements Prospector {
    /** Raise it when the rules change what an article yields, so that studios survey their libraries again. */
    public static final int EDITION = 5;

    private static final double COST_PER_WORD_OFF_TARGET = 0.035;
    private static final double COST_PER_WORD_OFF_AN_ASKED_LENGTH = 0.25;

    /** The pace of speech makes up this share of a length. */
    private static final double SLACK = 0.05;

    private static final double COST_OF_A_RECENT_OPENING = 1.5;

    /** Readers settle close calls. It would take a gap of several deviations to outweigh the brief's hook style. */
    private static final double MERIT_OF_PULL = 0.15;

    private static final int MAX_WORDS = 150;

    private final Tagger tagger = new Tagger();

    /** The videos that the article can yield, strongest first. No two share a sentence or a topic. */
    @Override
    public List<Prospect> prospects(Article article) {
        return Survey.of(new Reading(article, tagger));
    }

    /** A sentence for the owner if the article yields no video. */
    @Override
    public Optional<String> whyNothing(Article article) {
        Reading reading = new Reading(article, tagger);
        if (!Survey.of(reading).isEmpty()) {
            return Optional.empty();
        }
        if (article.passages().stream().noneMatch(passage -> Lexicon.isEnglish(passage.text()))) {
            return Optional.of(article.file() + " is not English prose, which is all that the built-in writer reads.");
        }
        return Optional.of(article.file()
                + (reading.hasExplanation()
                        ? " has no two neighbouring paragraphs with an opening line and four more short sentences that make sense on their own, nor that many facts about one subject."
                        : " holds only exercises, summaries or advice that a video must not repeat."));
    }

    /**
     * The passages that are fit to hand to a language model as sources: all but exercises, objectives, reference matter,
     * worked examples and advice on looking at the Sun. Passages in other languages are all kept.
     */
    public List<Passage> quotable(Article article) {
        return IntStream.range(0, article.passages().size())
                .filter(new Screening(article, tagger)::isQuotable)
                .mapToObj(article.passages()::get)
                .toList();
    }

    public Writing write(Article article, Prospect prospect, WritingBrief brief) {
        return write(article, prospect, brief, Readers.BY_WORDS);
    }

    /** Reads only the prospect's angle, passages and covers. Covering a passage's id allows every sentence of it. */
    public Writing write(Article article, Prospect prospect, WritingBrief brief, Readers readers) {
        Reading reading = new Reading(article, tagger);
        List<Take> takes = takes(reading, prospect, brief).toList();
        if (takes.isEmpty()) {
            return new Writing.Declined(
                    article.file() + " no longer has the paragraphs for \"" + prospect.topic() + "\".");
        }
        Map<String, Double> pulls = new HashMap<>();
        return takes.stream()
                .filter(take ->
                        take.words() <= MAX_WORDS && !brief.takenOpenings().contains(take.opening()))
                .max(Comparator.comparingDouble(
                        take -> score(take, brief) + MERIT_OF_PULL * pulls.computeIfAbsent(take.hook(), readers::pull)))
                .map(best -> best.draft(readers))
                .map(draft -> brief.lengthAsked()
                        ? new Sequel(reading, reading.placesOf(prospect), brief).added(draft)
                        : draft)
                .<Writing>map(Writing.Written::new)
                .orElseGet(() -> new Writing.Declined(
                        "Every opening for \"" + prospect.topic() + "\" is taken by another of the day's videos."));
    }

    private static Stream<Take> takes(Reading reading, Prospect prospect, WritingBrief brief) {
        Set<String> covers = Set.copyOf(prospect.covers());
        Predicate<Statement> allowed =
                line -> covers.contains(line.citation().passage()) || covers.contains(line.key());
        List<Integer> places = reading.placesOf(prospect);
        return prospect.angle() == Angle.ROUNDUP
                ? Roundups.of(Facts.in(reading, places, allowed)).stream()
                        .flatMap(roundup -> brief.lengthAsked() ? roundup.andShorter() : Stream.of(roundup))
                        .flatMap(roundup -> RoundupNarration.takes(roundup, brief))
                : reading.material(places, allowed).stream().flatMap(material -> Explainers.takes(material, brief));
    }

    private static double score(Take take, WritingBrief brief) {
        int off = Math.abs(take.words() - brief.targetWords());
        return take.merit()
                - COST_PER_WORD_OFF_TARGET * off
                - (brief.lengthAsked()
                        ? COST_PER_WORD_OFF_AN_ASKED_LENGTH * Math.max(0, off - SLACK * brief.targetWords())
                        : 0)
                - (brief.recentOpenings().contains(take.opening()) ? COST_OF_A_RECENT_OPENING : 0);
    }
}
