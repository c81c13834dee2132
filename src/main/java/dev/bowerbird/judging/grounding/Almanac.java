package dev.bowerbird.judging.grounding;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.skybrief.SkyFact;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the studio computed of one sky event, sentence by sentence. */
final class Almanac {
    private static final DateTimeFormatter MOMENT =
            DateTimeFormatter.ofPattern("EEEE d MMMM uuuu 'at' h:mm a", Locale.ENGLISH);

    /** @param basis the figures or the reason behind it */
    record Entry(String sentence, String basis, List<Particular> particulars) {
        static Entry of(String sentence, String basis) {
            return new Entry(sentence, basis, Particular.in(sentence));
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Entry moment;

    Almanac(Sources.Sky sky) {
        List<SkyFact> facts = SkyFact.of(sky.event(), sky.today(), sky.zone(), sky.place());
        String when = when(sky);
        moment = Entry.of(when, when);
        entries.add(moment);
        for (SkyFact fact : facts) {
            Assertions.sentences(fact.text()).forEach(sentence -> entries.add(Entry.of(sentence, fact.basis())));
        }
        facts.stream()
                .map(SkyFact::basis)
                .distinct()
                .forEach(basis ->
                        Assertions.sentences(basis).forEach(sentence -> entries.add(Entry.of(sentence, basis))));
    }

    /** Which event it is, and when. */
    Entry moment() {
        return moment;
    }

    Optional<Entry> saying(String sentence) {
        return entries.stream()
                .filter(entry -> entry.sentence().equals(sentence))
                .findFirst();
    }

    /** The likest first. A question is no evidence. */
    List<Entry> nearestTo(String sentence) {
        Set<String> words = wording(sentence);
        return entries.stream()
                .filter(entry -> !entry.sentence().endsWith("?"))
                .distinct()
                .map(entry -> Map.entry(entry, Similarity.jaccard(words, wording(entry.sentence()))))
                .sorted(Map.Entry.<Entry, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether two sentences are nearly the same but for their particulars. */
    static boolean areWordedAlike(String one, String other) {
        return Similarity.jaccard(wording(one), wording(other)) >= 0.75;
    }

    private static Set<String> wording(String sentence) {
        String rest = sentence;
        for (Particular particular : Particular.in(sentence)) {
            rest = rest.replace(particular.written(), " " + particular.kind() + particular.unit() + " ");
        }
        return Set.copyOf(Terms.of(rest));
    }

    private static String when(Sources.Sky sky) {
        ZonedDateTime local = sky.event().utc().plusSeconds(30).atZone(sky.zone());
        LocalDate date = LocalDate.ofInstant(sky.event().utc(), sky.zone());
        ZonedDateTime shown = local.toLocalDate().equals(date) ? local : local.minusSeconds(30);
        long days = ChronoUnit.DAYS.between(sky.today(), date);
        // The small hours belong to the night before.
        String tomorrow = shown.getHour() < 6 ? ", which is tonight or early tomorrow" : ", which is tomorrow";
        String relative = days == 0 ? ", which is today" : days == 1 ? tomorrow : ", in %d days".formatted(days);
        return "The %s is on %s%s.".formatted(sky.event().name(), MOMENT.format(shown), relative);
    }
}
