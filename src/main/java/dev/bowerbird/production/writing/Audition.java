package dev.bowerbird.production.writing;

import dev.bowerbird.core.LanguageTags;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.Extract;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.language.Numbers;
import dev.bowerbird.production.explainer.statements.Qualifiers;
import dev.bowerbird.production.readers.Readers;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a model's script the opening and the title that readers would like best, of those that it offered. It blocks. */
final class Audition {
    private final Writer.Order order;
    private final ScriptForm form;
    private final Readers readers;
    private final Veto veto;

    Audition(Writer.Order order, Readers readers, Veto veto) {
        this.order = order;
        this.form = new ScriptForm(order);
        this.readers = readers;
        this.veto = veto;
    }

    /** The script's own opening and title stay unless another passes the veto. */
    ScriptForm.Reply best(ScriptForm.Reply reply) {
        String language = order.assignment().channel().language();
        // In a tweak, the owner has seen both, and has said what should change.
        if (order.tweak() != null || !LanguageTags.isEnglish(language)) {
            return reply;
        }
        Stream<ScriptForm.Reply> reopened =
                reply.otherOpenings().stream().map(reply::openedBy).filter(other -> opensAsBriefed(other, reply));
        ScriptForm.Reply opened =
                first(reply, reopened, this::hook, other -> other.lines().subList(0, 1));
        return first(
                opened,
                reply.otherTitles().stream().map(opened::titled),
                other -> form.draft(other).title(),
                ScriptForm.Reply::lines);
    }

    /** @param citing the lines whose passages must bear the wording out */
    private ScriptForm.Reply first(
            ScriptForm.Reply own,
            Stream<ScriptForm.Reply> others,
            Function<ScriptForm.Reply, String> wording,
            Function<ScriptForm.Reply, List<ScriptForm.Reply.Said>> citing) {
        List<ScriptForm.Reply> rivals = others.filter(
                        other -> form.faults(other).isEmpty())
                .filter(other -> readers.appeal(wording.apply(other)).isPresent())
                .toList();
        if (rivals.isEmpty()) {
            return own;
        }
        return Stream.concat(Stream.of(own), rivals.stream())
                .sorted(Comparator.comparingDouble(each -> -readers.pull(wording.apply(each))))
                .filter(each -> veto.allows(wording.apply(each), evidence(citing.apply(each))))
                .findFirst()
                .orElse(own);
    }

    /** Readers must not undo the hook gene, nor the variety of a channel's openings. */
    private boolean opensAsBriefed(ScriptForm.Reply other, ScriptForm.Reply own) {
        WritingBrief brief = order.brief();
        String hook = hook(other);
        String opening = Draft.openingOf(hook);
        boolean inStyle = switch (brief.hook()) {
            case QUESTION -> hook.contains("?");
            case STATEMENT -> !hook.contains("?");
            case NUMBER -> Numbers.count(hook) > 0;
            case CONTRADICTION -> Qualifiers.NEGATION.matcher(hook).find();
        };
        boolean fresh = !brief.takenOpenings().contains(opening)
                && !brief.recentOpenings().contains(opening);
        return inStyle && fresh && !saysAgain(hook, own);
    }

    private static boolean saysAgain(String hook, ScriptForm.Reply script) {
        List<String> words = Similarity.words(hook);
        return script.lines().stream()
                .anyMatch(line -> Similarity.words(line.text()).equals(words));
    }

    private String hook(ScriptForm.Reply reply) {
        return form.draft(reply).lines().getFirst().text();
    }

    /** A question may cite nothing, and is then held against all the passages. */
    private String evidence(List<ScriptForm.Reply.Said> lines) {
        Set<String> cited =
                lines.stream().flatMap(line -> line.cites().stream()).collect(Collectors.toSet());
        boolean asks = lines.stream().allMatch(line -> line.text().strip().endsWith("?"));
        return order.passages().stream()
                .filter(extract -> cited.contains(extract.label()) || (cited.isEmpty() && asks))
                .map(Extract::text)
                .collect(Collectors.joining("\n"));
    }
}
