package dev.bowerbird.production.explainer;

import dev.bowerbird.production.explainer.Script.Placed;
import dev.bowerbird.production.explainer.language.Grammar;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.explainer.language.Phrase;
import dev.bowerbird.production.explainer.statements.Link;
import dev.bowerbird.production.explainer.statements.Statement;
import dev.bowerbird.production.explainer.statements.Statement.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Chooses the statements that follow a hook. They keep the source's order, except that one which stands alone may be
 * held back as the payoff. The search is a beam over partial scripts, and knows nothing of the brief.
 */
final class Planner {
    static final int MIN_WORDS = 48;
    /** Leaves room under 150 for the warning, the closing line and the words of a tone. */
    static final int MAX_WORDS = 120;

    static final int MIN_BODY = 4;
    static final int MAX_BODY = 7;
    /** For a short length that the owner asked for. */
    private static final int MIN_BRIEF_BODY = 2;

    private static final int MIN_BRIEF_WORDS = 22;

    private static final int BEAM = 24;
    /** Its answer repeats all its words. */
    private static final String WHAT_HAPPENS = "What (would )?happen.*";

    private static final Pattern ONLY_A_DATE = Lexicon.anyOf("that was (in|on|during|between|from)");

    /** A finished script and how good it is. */
    record Plan(Script script, double quality) {}

    private final Material material;
    private final boolean brief;
    private final double[] lineAppeal;
    private final double[] payoffAppeal;
    private final boolean[] compares;
    private final boolean[] past;

    private Planner(Material material, boolean brief) {
        this.brief = brief;
        this.material = material;
        lineAppeal = new double[material.size()];
        payoffAppeal = new double[material.size()];
        compares = new boolean[material.size()];
        past = new boolean[material.size()];
        for (int index = 0; index < material.size(); index++) {
            Phrase phrase = material.at(index).phrase();
            if (material.at(index).isSayable()) {
                lineAppeal[index] = Appeal.ofLine(phrase);
                payoffAppeal[index] = lineAppeal[index] + Appeal.asAnEnding(phrase);
                compares[index] = phrase.has(Appeal.COMPARISON);
                past[index] = Grammar.isPast(phrase);
            }
        }
    }

    /** Best first. */
    static List<Plan> plans(Material material) {
        return plans(material, Hooks::best, false);
    }

    /** Best first, and opened by a question on the topic if no line of the material makes a good enough start. */
    static List<Plan> plansAtAnyRate(Material material) {
        return plansAtAnyRate(material, false);
    }

    /** The same, with scripts of fewer lines than a video usually has. */
    static List<Plan> briefPlansToo(Material material) {
        return plansAtAnyRate(material, true);
    }

    private static List<Plan> plansAtAnyRate(Material material, boolean brief) {
        List<Plan> plans = plans(material, Hooks::best, brief);
        if (!plans.isEmpty() && plans.getFirst().quality() >= Survey.MIN_QUALITY) {
            return plans;
        }
        List<Plan> asked = plans(material, TopicQuestions::in, brief);
        return asked.isEmpty() ? plans : asked;
    }

    private static List<Plan> plans(Material material, Function<Material, List<Hook>> hooks, boolean brief) {
        if (IntStream.range(0, material.size())
                        .filter(index -> material.at(index).isSayable())
                        .count()
                < MIN_BODY) {
            return List.of();
        }
        Planner planner = new Planner(material, brief);
        return hooks.apply(material).stream()
                .flatMap(hook -> planner.after(hook).stream())
                .sorted(Comparator.comparingDouble(Plan::quality).reversed())
                .toList();
    }

    private List<Plan> after(Hook hook) {
        List<Plan> plans = new ArrayList<>();
        List<Script> beam = List.of(Script.openedBy(hook));
        for (int length = 1; length <= MAX_BODY; length++) {
            List<Script> longer = new ArrayList<>();
            for (Script script : beam) {
                int reached =
                        script.body().isEmpty() ? -1 : script.body().getLast().index();
                for (int index = 0; index < material.size(); index++) {
                    boolean heldBack = index < reached;
                    if ((heldBack && !canBeHeldBack(script, index)) || !material.canFollow(script, index)) {
                        continue;
                    }
                    Script next = extended(script, index);
                    if (isFinished(next)) {
                        plans.add(new Plan(next, quality(next)));
                    }
                    if (!heldBack && next.words() < MAX_WORDS) {
                        longer.add(next);
                    }
                }
            }
            beam = longer.stream()
                    .sorted(Comparator.comparingDouble(this::promise).reversed())
                    .limit(BEAM)
                    .toList();
        }
        return plans;
    }

    /** Without the second term the beam fills with scripts that have jumped to the end and cannot grow. */
    private double promise(Script script) {
        return script.flow()
                - 1.5 * script.jolts()
                - 0.15 * script.body().getLast().index();
    }

    private boolean canBeHeldBack(Script script, int index) {
        Statement statement = material.at(index);
        Hook hook = script.hook();
        boolean answers = index == hook.source().index() && !hook.text().matches(WHAT_HAPPENS);
        return material.inOnePassage(index, script.lines().getLast().index())
                && (answers || (compares[index] && material.ties(script.last().stems(), statement) >= 1))
                && statement.kind() == Kind.FACT
                && statement.link() == Link.NONE
                && material.standsFree(statement)
                && !past[index]
                && !script.has(index + 1);
    }

    private Script extended(Script script, int index) {
        Statement statement = material.at(index);
        double cohesion = cohesion(script, index);
        double jolt = (breaksOff(script, index) ? 0.3 : 0)
                + Math.max(0, -cohesion)
                + material.strangeness(script, index)
                + (repeats(script, statement) ? 1 : 0);
        return script.then(new Placed(index, statement), 0.6 * lineAppeal[index] + Math.max(0, cohesion), jolt);
    }

    /** Whether going on to this statement skips the rest of a sentence, or its result. */
    private boolean breaksOff(Script script, int index) {
        int next = script.lines().isEmpty() ? index : script.lines().getLast().index() + 1;
        return next < index
                && material.at(next).link() != Link.NONE
                && material.at(next).link() != Link.EXAMPLE;
    }

    /** Above zero if the statement runs on from the script, below if it is a leap. */
    private double cohesion(Script script, int index) {
        Statement statement = material.at(index);
        if (script.lines().isEmpty() && script.hook().form() == Hook.Form.POSED) {
            return index == script.hook().source().index() ? 0.4 : -2;
        }
        if (script.lines().isEmpty()) {
            return Math.min(0.4, 0.6 * material.ties(script.stems(), statement) - 0.6);
        }
        int previous = script.lines().getLast().index();
        double ties = material.ties(script.last().stems(), statement);
        boolean sameParagraph = material.inOnePassage(previous, index);
        boolean bound = !material.standsFree(statement) || statement.link() != Link.NONE;
        if (previous == index - 1 && (sameParagraph || bound)) {
            return bound ? 0.5 : 0.15 + 0.3 * Math.min(1, ties);
        }
        double thread = Math.min(1.5, Math.max(ties, 0.5 * material.ties(script.stems(), statement)));
        boolean backInTime = index < previous && past[index] && past[previous];
        boolean lostItsPremise = statement.link() != Link.NONE;
        return (sameParagraph ? 0.45 * thread - 0.6 : 1.1 * thread - 1.6)
                - (backInTime ? 0.6 : 0)
                - (index < previous ? (script.body().isEmpty() ? 0.75 : 0.3) : 0)
                - (index < previous && !sameParagraph ? 0.6 : 0)
                - (lostItsPremise ? 0.35 : 0);
    }

    private static boolean repeats(Script script, Statement statement) {
        return statement.stems().size() > 2
                && script.lines().stream()
                        .anyMatch(line -> line.statement().stems().containsAll(statement.stems()));
    }

    private boolean isFinished(Script script) {
        return script.body().size() >= (brief ? MIN_BRIEF_BODY : MIN_BODY)
                && script.words() >= (brief ? MIN_BRIEF_WORDS : MIN_WORDS)
                && script.words() <= MAX_WORDS
                && !script.awaitsNext()
                && !script.awaitsRebuttal()
                && keepsItsPromise(script)
                && !isPadded(script)
                && !material.leadsToItsPoint(script.lines().getLast().index())
                && (script.last().kind() != Kind.STEP || script.steps() > 1)
                && (material.standsFree(script.last()) || !Eclipses.isSolar(material, script))
                && (!material.subject().isNamed() || material.isAnchored(script.stems()));
    }

    /** Whether it makes up its length by going on into a paragraph that is about something else. */
    private boolean isPadded(Script script) {
        int last = script.lines().getLast().index();
        List<Placed> before = script.lines().stream()
                .filter(line -> line.index() < last && !material.inOnePassage(line.index(), last))
                .toList();
        if (before.stream().anyMatch(line -> line.statement().kind() == Kind.BELIEF)) {
            return before.stream().anyMatch(line -> line.statement().kind() == Kind.REBUTTAL);
        }
        Set<String> said = new HashSet<>(script.hook().stems());
        before.forEach(line -> said.addAll(line.statement().stems()));
        return before.size() == script.lines().size() - 1
                && material.standsFree(script.last())
                && material.ties(said, script.last()) < 1;
    }

    /** The share of the lines that take up a word of the hook, less a half. */
    private double focus(Script script) {
        Set<String> hook = script.hook().stems();
        return script.body().stream()
                        .mapToDouble(line -> Math.min(1, 1.5 * material.ties(hook, line.statement())))
                        .average()
                        .orElse(0)
                - 0.5;
    }

    /** The share of a question's words that lines other than its answer take up. It is low for a mere detail. */
    private static double centrality(Script script) {
        List<Statement> others = script.body().stream()
                .filter(line -> line.index() != script.hook().source().index())
                .map(Placed::statement)
                .toList();
        return script.hook().stems().stream()
                .mapToDouble(stem -> Math.min(
                        1,
                        0.75
                                * others.stream()
                                        .filter(line -> line.stems().contains(stem))
                                        .count()))
                .average()
                .orElse(0);
    }

    /** "Why ...?" is not answered by its effect alone, without the cause that the source gave before it. */
    private static boolean keepsItsPromise(Script script) {
        Placed answer = script.hook().source();
        boolean needsItsCause = !script.hook().spends() && answer.statement().link() == Link.RESULT;
        if (script.hook().form() == Hook.Form.POSED) {
            return script.lines().getFirst().index() == answer.index();
        }
        return script.has(answer.index()) && (!needsItsCause || script.has(answer.index() - 1));
    }

    private double quality(Script script) {
        Set<String> opening = new HashSet<>(script.hook().stems());
        opening.addAll(script.body().getFirst().statement().stems());
        boolean changesParagraph = !material.inOnePassage(
                script.lines().getFirst().index(), script.lines().getLast().index());
        return 0.55 * script.hook().appeal()
                + 2.2 * script.flow() / script.body().size()
                - 0.7 * script.jolts()
                + 0.5 * focus(script)
                + (script.hook().form() == Hook.Form.QUESTION ? 1.6 * (centrality(script) - 0.7) : 0)
                + ending(script)
                + order(script)
                + (script.has(Kind.BELIEF) ? (changesParagraph ? -1.2 : 0.5) : 0)
                + (script.steps() >= 3 ? 0.5 : 0)
                - (changesParagraph ? 0.1 : 0)
                - (material.isAnchored(opening) ? 0 : 0.6);
    }

    /**
     * A run of the source's own lines holds together. A hook is worth taking out of its place only if it is striking, and
     * one from another paragraph only if the script goes on with its subject.
     */
    private double order(Script script) {
        List<Placed> lines = script.lines();
        int first = lines.getFirst().index();
        int second = lines.get(1).index();
        boolean unbroken = material.inOnePassage(first, lines.getLast().index())
                && IntStream.range(0, lines.size())
                        .allMatch(place -> lines.get(place).index() == first + place);
        boolean hoisted = script.hook().spends() && second < first;
        boolean stranded = !material.inOnePassage(first, second) && material.standsFree(material.at(second));
        return (unbroken ? 0.3 : 0)
                - (hoisted && script.hook().appeal() < 0.2 ? 1.0 : 0)
                - (stranded && material.ties(lines.getFirst().statement().stems(), material.at(second)) < 1.5
                        ? 0.5
                        : 0);
    }

    /** How well the last line pays off the first, and how much it sounds like an end. */
    private double ending(Script script) {
        int last = script.lines().getLast().index();
        Statement payoff = script.last();
        Hook hook = script.hook();
        boolean owesAnAnswer = hook.form() == Hook.Form.QUESTION;
        boolean concludes = material.endsAPassage(last);
        boolean cutOff = !concludes && material.at(last + 1).link() == Link.CONTRAST && !script.has(last + 1);
        boolean goesOn = !concludes && !material.standsFree(material.at(last + 1)) && !script.has(last + 1);
        boolean startsAfresh = !material.inOnePassage(
                        script.body().get(script.body().size() - 2).index(), last)
                && material.standsFree(payoff)
                && !compares[last];
        boolean answeredAtOnce = owesAnAnswer
                && script.lines().getFirst().index() == hook.source().index();
        boolean justAnotherFact = !compares[last]
                && payoff.link() == Link.NONE
                && material.standsFree(payoff)
                && !payoff.phrase().has(Appeal.CAUSE)
                && material.ties(hook.stems(), payoff) < 1;
        return 0.45 * payoffAppeal[last]
                - (answeredAtOnce ? (hook.text().matches(WHAT_HAPPENS) ? 1.2 : 0.3) : 0)
                - (payoff.phrase().startsWith(ONLY_A_DATE) ? 1.2 : 0)
                - (justAnotherFact ? 0.4 : 0)
                + (owesAnAnswer ? (hook.source().index() == last ? 0.25 : -0.45) : 0)
                + 0.4 * Math.min(1, material.ties(hook.stems(), payoff))
                + (concludes ? 0.2 : 0)
                + (payoff.link() == Link.RESULT && script.has(last - 1) ? 0.2 : 0)
                - (cutOff ? 0.4 : 0)
                - (goesOn ? 0.15 : 0)
                - (startsAfresh ? 0.6 : 0);
    }
}
