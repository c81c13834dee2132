package dev.bowerbird.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Slot;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListingTest {
    private static final PublishingSettings SETTINGS = new PublishingSettings(
            new PostingTimes(List.of(LocalTime.NOON), ZoneOffset.UTC),
            PublishingSettings.Privacy.PUBLIC,
            false,
            true,
            "27",
            List.of());

    @Test
    void aLongTitleIsCutAtAWordAndNeverThroughACharacter() {
        assertThat(Listing.of(item("Moon ".repeat(30), 0)).title()).hasSize(100).endsWith("Moon…");
        assertThat(Listing.of(item("🌕".repeat(60), 0)).title()).isEqualTo("🌕".repeat(49) + "…");
    }

    @Test
    void theDescriptionCreditsEverySource() {
        assertThat(Listing.of(item("Tides", 1)).description())
                .contains("Adapted from: " + "é".repeat(100) + " · Author ‹0› · CC BY 4.0 · https://example.org/0");
    }

    @Test
    void tooManyBytesCostTheTitlesAndNeverACredit() {
        String description =
                Listing.of(item("Tides", 25)).snippet(SETTINGS, "en", "marker").description();

        assertThat(description).doesNotContain("é").contains("Author ‹24› · CC BY 4.0 · https://example.org/24");
        assertThatThrownBy(() -> Listing.of(item("Tides", 100)).snippet(SETTINGS, "en", "marker"))
                .hasMessageContaining("credits do not fit");
    }

    private static Item item(String title, int sources) {
        Item item = Approvals.written(new Slot("main", LocalDate.of(2027, 3, 1), 1), title, null, null);
        List<Credit> credits = IntStream.range(0, sources)
                .mapToObj(index -> new Credit(
                        index + ".md",
                        "é".repeat(100),
                        "Author <" + index + ">",
                        "CC BY 4.0",
                        "https://example.org/" + index,
                        Credit.Rights.CLEARED))
                .toList();
        Provenance provenance = new Provenance("variant_1", "hash", Map.of(), 1, credits, List.of(), List.of());
        return item.with(Production.undated(item.draft(), item.storyboard(), provenance), List.of());
    }
}
