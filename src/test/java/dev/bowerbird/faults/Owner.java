package dev.bowerbird.faults;

import static com.mongodb.client.model.Filters.ne;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.proposals.GreenProposals;
import dev.bowerbird.evolution.proposals.ProposalRig;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.evolution.proposals.StoredProposal;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.publishing.standin.Viewers;
import dev.bowerbird.studio.Run;
import java.io.IOException;
import java.net.URI;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Works the studio round after round: a video from its run to its score, and a variant merged and reverted. */
final class Owner {
    private static final int AGE_IN_DAYS = 10;
    private static final String PUBLISHING = "{\"families\": [\"publishing\"]}";

    /** A decision that the studio took. No two have the same note. */
    record Said(String item, Decision.Kind kind, String note) {}

    final List<Said> said = new ArrayList<>();
    final List<String> aired = new ArrayList<>();
    final List<String> vetoed = new ArrayList<>();
    final List<String> children = new ArrayList<>();

    private final Installation studio;
    private final Saboteur saboteur;
    private final LocalDate firstDay = LocalDate.now(ZoneOffset.UTC);
    private int rounds;

    Owner(Installation studio, Saboteur saboteur) {
        this.studio = studio;
        this.saboteur = saboteur;
    }

    int rounds() {
        return rounds;
    }

    void connect() throws IOException, InterruptedException {
        studio.youtube.audience(_ -> Viewers.steady(500, 0.6, 0.8));
        Server server = saboteur.server();
        server.ask("PUT", "/publishing/youtube/client", studio.youtube.clientJson());
        URI consent = URI.create(server.ask("POST", "/publishing/youtube/connect", "")
                .path("url")
                .asText());
        server.ask("POST", "/publishing/youtube/callback", Json.write(Map.of("url", studio.youtube.visit(consent))));
    }

    /** Leaves out what has had all of its blows, unless a later step needs it. */
    void round() throws IOException {
        if (saboteur.owes(Phase.RUN, Phase.REVIEW, Phase.PUBLISH)) {
            makeAndPublish();
        }
        if (saboteur.owes(Phase.REFRESH)) {
            refresh();
        }
        if (saboteur.owes(Phase.MERGE)) {
            mergeAndRevert();
        }
        rounds++;
    }

    /** Turning the scoring off deletes the figures, so each refresh has them all to fetch. */
    void refresh() throws IOException {
        saboteur.server().ask("PUT", "/fitness/scoring", "{\"on\": false}");
        saboteur.server().ask("PUT", "/fitness/scoring", "{\"on\": true}");
        BooleanSupplier scored =
                () -> studio.collection(Scoreboard.COLLECTION).countDocuments(ne("fitness", null)) >= aired.size();
        saboteur.carryOut(Errand.of(Phase.REFRESH, "POST", "/fitness/refresh", "", scored));
    }

    private void makeAndPublish() throws IOException {
        String id = make(firstDay.plusDays(rounds));
        // An approval would start the upload at once, and the blows are to fall in each phase apart.
        saboteur.server().ask("POST", "/halt", PUBLISHING);
        if (rounds % 6 == 2) {
            decide(id, Decision.Kind.TWEAK, "Shorter");
            saboteur.carryOut(following(Phase.RUN, () -> item(id).disposition() == Disposition.IN_REVIEW));
        }
        decide(id, Decision.Kind.APPROVE, "Good");
        saboteur.server().ask("POST", "/resume", PUBLISHING);
        publish(() -> item(id).disposition() == Disposition.SCHEDULED);
        HostedVideo video = Audit.uploadOf(item(id), studio);
        if (rounds % 3 == 1) {
            decide(id, Decision.Kind.VETO, "Not after all");
            saboteur.carryOut(following(Phase.PUBLISH, () -> video.publishAt().isEmpty()));
            vetoed.add(id);
        } else {
            studio.daysAgo(AGE_IN_DAYS, video::goPublic);
            publish(() -> item(id).disposition() == Disposition.PUBLISHED);
            aired.add(id);
        }
    }

    private String make(LocalDate date) throws IOException {
        String id = "main-%s-1".formatted(date);
        saboteur.carryOut(new Errand(
                Phase.RUN,
                "POST",
                "/runs",
                Json.write(Map.of("date", date, "budget", 1)),
                () -> runsOf(date).findAny().isPresent(),
                () -> runsOf(date).anyMatch(run -> run.state() == Run.State.FINISHED)));
        assertThat(item(id).disposition()).as("%s", item(id).reasons()).isEqualTo(Disposition.IN_REVIEW);
        return id;
    }

    private void decide(String id, Decision.Kind kind, String words) throws IOException {
        Said decision = new Said(id, kind, "%s (%d)".formatted(words, said.size()));
        saboteur.carryOut(Errand.of(
                Phase.REVIEW,
                "POST",
                "/items/%s/decisions".formatted(id),
                Json.write(Map.of("kind", kind, "note", decision.note())),
                () -> item(id).decisions().stream().anyMatch(made -> made.note().equals(decision.note()))));
        said.add(decision);
    }

    private void publish(BooleanSupplier done) throws IOException {
        saboteur.carryOut(Errand.of(Phase.PUBLISH, "POST", "/publishing/publish", "", done));
    }

    /** What the studio owes for a request that it has taken already. */
    private static Errand following(Phase phase, BooleanSupplier done) {
        return new Errand(phase, "", "what follows a decision", "", () -> true, done);
    }

    private void mergeAndRevert() throws IOException {
        int number = children.size() + 2;
        String id = GreenProposals.store(
                ProposalRig.child(number, "\"tts_rate\": %d".formatted(1 + number % 40)),
                studio.collection("proposals"));
        children.add("variant_" + number);
        decideOn(id, "merge", Stage.GREEN, Stage.MERGED);
        decideOn(id, "revert", Stage.MERGED, Stage.REVERTED);
    }

    private void decideOn(String proposal, String action, Stage from, Stage to) throws IOException {
        saboteur.carryOut(new Errand(
                Phase.MERGE,
                "POST",
                "/proposals/%s/%s".formatted(proposal, action),
                "{}",
                () -> stage(proposal) != from,
                () -> stage(proposal) == to));
    }

    private Stage stage(String id) {
        StoredProposal proposal =
                studio.find("proposals", id, StoredProposal.class).orElseThrow();
        assertThat(proposal.findings()).isEmpty();
        return proposal.stage();
    }

    private Stream<Run> runsOf(LocalDate date) {
        return studio.all("runs", Run.class).stream()
                .filter(run ->
                        run.request().date().equals(date) && run.request().budget() == 1);
    }

    private Item item(String id) {
        return studio.find("items", id, Item.class).orElseThrow();
    }
}
