package dev.bowerbird.production.explainer;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Line.Role;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.Wording.Mood;
import dev.bowerbird.production.explainer.statements.Link;
import dev.bowerbird.production.explainer.statements.Names;
import dev.bowerbird.production.explainer.statements.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a roundup into the words of a brief. Its few stock phrases change from one roundup to the next. */
final class RoundupNarration {
    private static final String SHAPE = "roundup";
    private static final int MAX_WORDS_WITH_A_LEAD = 24;
    private static final double STYLE_BONUS = 0.6;

    private final Roundup roundup;
    private final List<Fact> facts;
    private final WritingBrief brief;
    private final Names names;

    private RoundupNarration(Roundup roundup, Fact opener, WritingBrief brief) {
        this.roundup = roundup;
        this.brief = brief;
        facts = roundup.openedBy(opener);
        names = opener.source().subject().names();
    }

    static Stream<Take> takes(Roundup roundup, WritingBrief brief) {
        return roundup.openers().stream().flatMap(opener -> new RoundupNarration(roundup, opener, brief).takes());
    }

    private Stream<Take> takes() {
        Fact opener = facts.getFirst();
        double merit =
                1.5 * opener.surprise() + (Hooks.stylesOf(opener.asHook()).contains(brief.hook()) ? STYLE_BONUS : 0);
        return Openings.ofRoundup(opener.asHook(), roundup, moodOf(opener), brief).stream()
                .map(opening -> new Take(
                        lines(opening.text()),
                        opener.asHook().text() + ".",
                        SHAPE,
                        readers -> RoundupTitles.title(roundup, opener, readers),
                        merit - opening.cost()));
    }

    private List<Line> lines(String hook) {
        List<String> texts = new ArrayList<>();
        List<Statement> said = new ArrayList<>();
        for (int place = 0; place < facts.size(); place++) {
            List<Statement> lines = facts.get(place).lines();
            texts.add(place == 0 ? hook : spoken(leadAt(place), lines.getFirst(), true));
            for (int next = 1; next < lines.size(); next++) {
                Link link = lines.get(next).link();
                boolean repeated = next > 1 && link == lines.get(next - 1).link();
                texts.add(spoken(repeated ? "" : link.word(), lines.get(next), false));
            }
            said.addAll(lines);
        }
        List<String> named = names.introduced(texts);
        List<Line> lines = new ArrayList<>();
        for (int index = 0; index < said.size(); index++) {
            Role role = index == 0 ? Role.HOOK : index == said.size() - 1 ? Role.PAYOFF : Role.BEAT;
            lines.add(new Line(role, named.get(index), List.of(said.get(index).citation()), null));
        }
        if (facts.stream().anyMatch(RoundupNarration::isOfASolarEclipse)) {
            lines.add(lines.size() - facts.getLast().lines().size(), EyeSafety.line());
        }
        String closing = pick(Wording.closings(brief.ending(), hook.endsWith("?"), moodOf(facts.getLast())), "closing");
        if (!closing.isEmpty()) {
            lines.add(new Line(Role.CLOSING, closing, List.of(), null));
        }
        return lines;
    }

    private static boolean isOfASolarEclipse(Fact fact) {
        return fact.source().mentionsEclipses()
                && Eclipses.isSolar(fact.lines().stream().map(Statement::text).collect(Collectors.joining(" ")));
    }

    /** One turn to another paragraph is marked among the beats, at a place that varies, and the last fact usually is. */
    private String leadAt(int place) {
        Fact fact = facts.get(place);
        if (fact.lead().phrase().words() > MAX_WORDS_WITH_A_LEAD || fact.isBeside(facts.get(place - 1))) {
            return "";
        }
        if (place == facts.size() - 1) {
            return pick(Wording.lastFactLeads(brief.tone(), moodOf(fact)), "last");
        }
        boolean marked = place == 1 + Math.floorMod(seed("turn"), Math.max(1, facts.size() - 2));
        return marked ? pick(Wording.nextFactLeads(brief.tone(), moodOf(fact)), "next") : "";
    }

    private String spoken(String lead, Statement statement, boolean afresh) {
        String words =
                lead.isEmpty() || lead.matches(".*[.?]") ? statement.text() : names.inMidSentence(statement.phrase());
        return (lead + " " + Speech.of(afresh ? Speech.withoutAlso(words) : words, brief.tone())).strip() + ".";
    }

    private Mood moodOf(Fact fact) {
        boolean grave = facts.stream().anyMatch(any -> any.source().isGrave());
        return Mood.of(fact.lead().phrase(), grave);
    }

    private String pick(List<String> choices, String purpose) {
        return choices.isEmpty() ? "" : choices.get(Math.floorMod(seed(purpose), choices.size()));
    }

    private long seed(String purpose) {
        return Hashes.seed(brief.seed(), purpose, facts.getFirst().lead().text());
    }
}
