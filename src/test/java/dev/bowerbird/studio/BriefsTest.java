package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Vault;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.brief.Briefs;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class BriefsTest {
    @Inject
    Briefs briefs;

    @Inject
    ItemStore items;

    @Inject
    Vault vault;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    @Test
    void aBriefHoldsWhatWasSaidAndNoSecretOrName() throws IOException {
        try (TestChannel channel = new TestChannel().withArticles().with("genes: {palette: midnight}")) {
            String secret = "a passphrase of plain words";
            vault.write("brief-test", secret);
            channel.write(settings.lab().today(clock), 3, null);
            Item item = channel.items().getFirst();
            String note = "Too slow for %s, like %s. %s".formatted(channel.id, item.id(), secret);
            items.change(
                            item.id(),
                            stored -> stored.decided(
                                    Decision.of(Decision.Kind.REJECT, note, "owner", clock.instant(), 1)))
                    .await()
                    .indefinitely();
            Files.writeString(channel.studio.variants().resolve("my-notes.txt"), "private jottings");

            Brief brief = briefs.write(new Briefs.Past("variant_2", List.of()))
                    .await()
                    .indefinitely();
            vault.delete("brief-test");

            assertThat(brief.remarks())
                    .first()
                    .isEqualTo(new Brief.Remark(
                            "variant_1", "reviewer", "reject", "Too slow for [removed], like [removed]. [removed]"));
            assertThat(brief.remarks()).anyMatch(remark -> remark.by().equals("judge"));
            assertThat(brief.suggestions())
                    .isNotEmpty()
                    .noneMatch(child -> child.changes().containsKey("palette"));
            assertThat(brief.folder())
                    .map(Proposal.File::path)
                    .contains("variants/variant_1/manifest.json", "variants/variant_1/prompts/writer.md");
            assertThat(Json.write(brief))
                    .doesNotContain(
                            channel.id,
                            secret,
                            "private jottings",
                            channel.studio.root().toString());
            assertThat(Json.read(Json.write(brief), Brief.class)).isEqualTo(brief);
        }
    }
}
