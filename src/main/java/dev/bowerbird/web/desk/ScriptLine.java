package dev.bowerbird.web.desk;

import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a script, or its title, beside what its sources say.
 *
 * @param number {@link Claim#TITLE} for the title
 * @param checks one for each of its claims; none where they were not checked
 * @param sources what it cites
 */
public record ScriptLine(int number, String text, List<Check> checks, List<Source> sources) {
    private static final Pattern INSTANT = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]{8,}Z");
    private static final DateTimeFormatter PLAIN_TIME =
            DateTimeFormatter.ofPattern("HH:mm 'UTC on' d MMM uuuu", Locale.US).withZone(ZoneOffset.UTC);

    /** {@code verbatim}: the line is the quote, word for word. */
    public record Source(String name, @Nullable String address, String quote, boolean verbatim) {}

    /**
     * The verdict on one claim.
     *
     * @param claim null when the line has no other
     * @param reason null when it is found sound
     * @param source null when nothing is quoted, or the next claim quotes the same
     */
    public record Check(
            Label badge,
            @Nullable String claim,
            @Nullable String reason,
            @Nullable Source source) {}

    /** The title comes first, if it claims anything. */
    static List<ScriptLine> of(Draft draft, List<Claim> claims, List<Credit> credits) {
        List<ScriptLine> lines = new ArrayList<>();
        List<Check> ofTheTitle = checks(Claim.TITLE, claims, credits);
        if (!ofTheTitle.isEmpty()) {
            lines.add(new ScriptLine(Claim.TITLE, draft.title(), ofTheTitle, List.of()));
        }
        for (int number = 1; number <= draft.lines().size(); number++) {
            Line line = draft.lines().get(number - 1);
            List<Source> cited = line.citations().stream()
                    .map(citation -> source(citation.source(), citation.quote(), line.text(), credits))
                    .toList();
            lines.add(new ScriptLine(number, line.text(), checks(number, claims, credits), cited));
        }
        return lines;
    }

    public boolean title() {
        return number == Claim.TITLE;
    }

    private static List<Check> checks(int line, List<Claim> all, List<Credit> credits) {
        List<Claim> claims = all.stream().filter(claim -> claim.line() == line).toList();
        List<Check> checks = new ArrayList<>();
        for (int index = 0; index < claims.size(); index++) {
            Claim claim = claims.get(index);
            boolean sound = claim.verdict() == Verdict.SUPPORTED;
            boolean quotedNext =
                    index + 1 < claims.size() && claims.get(index + 1).quote().equals(claim.quote());
            checks.add(new Check(
                    Label.of(claim),
                    claims.size() > 1 ? claim.text() : null,
                    sound ? null : claim.reason(),
                    claim.quote().isEmpty() || quotedNext
                            ? null
                            : source(claim.source(), claim.quote(), claim.text(), credits)));
        }
        return checks;
    }

    private static Source source(String file, String quote, String said, List<Credit> credits) {
        boolean verbatim = quote.equals(said);
        if (file.equals(Citation.EPHEMERIS)) {
            return new Source("Computed by the studio", null, withPlainTimes(quote), verbatim);
        }
        Credit credit = credits.stream()
                .filter(known -> known.file().equals(file))
                .findFirst()
                .orElseGet(() -> Credit.own(file));
        String address = Wording.webAddress(credit.source().isEmpty() ? credit.file() : credit.source());
        return new Source(Wording.shownName(credit), address, quote, verbatim);
    }

    private static String withPlainTimes(String computed) {
        return INSTANT.matcher(computed).replaceAll(time -> PLAIN_TIME.format(Instant.parse(time.group())));
    }
}
