package dev.bowerbird.evolution.proposals;

import static com.mongodb.client.model.Filters.eq;

import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.alerts.WebhookStandIn;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.breeding.BroodEntity;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.ObservationEntity;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.dispatch.Member;
import dev.bowerbird.harness.lab.CensusEntity;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.studio.TinyRenders;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.inject.spi.CDI;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** Lends a test the shared studio with a lab channel of its own, the shipped variant alone, and a webhook. */
public final class ProposalRig implements AutoCloseable {
    private static final AtomicInteger COUNT = new AtomicInteger();

    public final String channel = "nursery-" + COUNT.incrementAndGet();
    public final StudioFolder studio = bean(StudioFolder.class);
    public final WebhookStandIn webhook = new WebhookStandIn();

    private final BorrowedSettings settings = new BorrowedSettings(studio);

    public ProposalRig() throws IOException {
        empty();
        new VariantsFolder(studio.variants()).seed();
        configure("", "");
        TinyRenders.install();
    }

    public static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(3));
    }

    /** A child of variant_1 with these genes, as a manifest writes them. */
    public static Proposal child(int number, String genes) {
        return child(number, "variant_1", genes, "It will hold viewers.", "");
    }

    /** The line is added to the writer's prompt. */
    public static Proposal child(int number, String parent, String genes, String hypothesis, String line) {
        String id = "variant_" + number;
        String manifest = """
                {"format": 1, "id": "%s", "parent": "%s", "created_at": "2027-01-01T00:%02d:00Z", "genome": {%s}}
                """.formatted(id, parent, number % 60, genes);
        return Proposal.of(
                new Experiment(id, LocalDate.of(2027, 1, 1), parent, null, "Other genes", hypothesis, 0.03),
                List.of(
                        new Proposal.File("variants/" + id + "/manifest.json", manifest),
                        new Proposal.File("variants/" + id + "/prompts/ideas.md", shipped("ideas.md")),
                        new Proposal.File("variants/" + id + "/prompts/writer.md", shipped("writer.md") + line)));
    }

    /** The insides of the {@code evolution} section, and of the channel's {@code schedule}. */
    public void configure(String evolution, String schedule) throws IOException {
        settings.write("""
                evolution: {%s}
                channels: [{id: %s, zone: UTC, schedule: {%s}, alerts: {webhook: "%s"}}]
                """.formatted(evolution, channel, schedule, webhook.address()));
    }

    /** Stored as if the gate had passed it, which saves its render. Gives its id. */
    public String green(Proposal proposal) {
        return done(new ProposalStore(new EventLog(Clock.systemUTC())).add(GreenProposals.of(proposal)))
                .id();
    }

    /** Puts a variant in the folder, as an owner might. */
    public void addByHand(Proposal proposal) throws IOException {
        for (Proposal.File file : proposal.files()) {
            WholeFiles.write(studio.root().resolve(file.path()), file.text());
        }
    }

    /** One result a day for each value, read from an export at that moment. */
    public void score(String id, Instant readAt, double... values) {
        Variant variant = done(bean(Lab.class).preview()).evidence().variant(id).orElseThrow();
        for (int index = 0; index < values.length; index++) {
            String video = id + "-" + index;
            Origin origin = new Origin(
                    video,
                    id,
                    variant.genomeHash(),
                    null,
                    variant.traits(),
                    Category.EXPLAINER,
                    Angle.QUICK_TAKE,
                    false);
            LocalDate day = LocalDate.of(2026, 1, 1).plusDays(index);
            double value = values[index];
            done(bean(Observations.class)
                    .change(
                            channel,
                            video,
                            blank -> blank.described("A video", day, 30.0)
                                    .madeBy(origin)
                                    .with(new Measure(Measure.Kind.APV, Measure.Source.EXPORT, value, 5000L, 3, readAt))
                                    .with(new Measure(
                                            Measure.Kind.VSA, Measure.Source.EXPORT, value, 5000L, 3, readAt))));
        }
    }

    /** The subjects of the commits, oldest first. */
    public List<String> commits() throws IOException, GitAPIException {
        try (Git git = Git.open(studio.variants().toFile())) {
            List<String> subjects = new ArrayList<>();
            git.log().call().forEach(commit -> subjects.addFirst(commit.getShortMessage()));
            return subjects;
        }
    }

    public List<String> living() {
        return done(bean(Lab.class).preview()).roster().living().stream()
                .map(Member::id)
                .toList();
    }

    public List<String> alerts() {
        return webhook.posts().stream().map(WebhookStandIn.Post::body).toList();
    }

    @Override
    public void close() throws IOException {
        empty();
        done(ObservationEntity.mongoCollection().deleteMany(eq("channel", channel)));
        settings.close();
        done(bean(Observations.class).rebuildScoreboard());
        webhook.close();
    }

    private void empty() throws IOException {
        done(bean(KillSwitch.class).resume(List.of(Family.values())));
        done(bean(Closures.class).liftAll());
        done(ProposalEntity.deleteAll());
        done(BroodEntity.deleteAll());
        done(CensusEntity.deleteAll());
        Scratch.at(studio.variants()).close();
    }

    private static String shipped(String prompt) {
        try {
            return Resources.text("variants/variant_1/prompts/" + prompt);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }
}
