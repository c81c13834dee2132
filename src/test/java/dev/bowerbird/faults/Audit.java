package dev.bowerbird.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Trees;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.proposals.Stage;
import dev.bowerbird.evolution.proposals.StoredProposal;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.standin.HostedVideo;
import dev.bowerbird.studio.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** What must hold once the blows are over. It reads the database, the folder and YouTube, and asks the studio nothing. */
record Audit(Installation studio, Owner owner) {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    static HostedVideo uploadOf(Item item, Installation studio) {
        List<HostedVideo> uploads = studio.youtube.videos().stream()
                .filter(video -> item.video().file().startsWith(video.sha256))
                .toList();
        assertThat(uploads).as("the uploads of %s", item.id()).hasSize(1);
        return uploads.getFirst();
    }

    void noDecisionIsLostOrDoubled() {
        assertThat(items().stream()
                        .flatMap(item -> item.decisions().stream()
                                .map(made -> new Owner.Said(item.id(), made.kind(), made.note()))))
                .containsExactlyInAnyOrderElementsOf(owner.said);
    }

    void nothingIsUploadedTwice() {
        assertThat(studio.youtube.videos()).hasSameSizeAs(items());
        for (Item item : items()) {
            HostedVideo video = uploadOf(item, studio);
            assertThat(video.captions).hasSize(1);
            assertThat(video.privacy()).isEqualTo(owner.vetoed.contains(item.id()) ? "private" : "public");
        }
        assertThat(studio.collection(Scoreboard.COLLECTION).find().map(row -> row.getString("video_id")))
                .containsExactlyInAnyOrderElementsOf(items().stream()
                        .filter(item -> owner.aired.contains(item.id()))
                        .map(item -> uploadOf(item, studio).id)
                        .toList());
    }

    void nothingIsStuck() {
        assertThat(items())
                .hasSize(owner.aired.size() + owner.vetoed.size())
                .allSatisfy(item -> assertThat(item.disposition())
                        .isEqualTo(owner.vetoed.contains(item.id()) ? Disposition.VETOED : Disposition.PUBLISHED));
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(studio.all("runs", Run.class))
                        .map(Run::state)
                        .containsOnly(Run.State.FINISHED));
        assertThat(studio.all("proposals", StoredProposal.class))
                .hasSameSizeAs(owner.children)
                .allMatch(proposal -> proposal.stage() == Stage.REVERTED);
    }

    void eachMergeIsOneCommit() throws IOException, GitAPIException {
        ExperimentsLog log = ExperimentsLog.in(studio.folder.variants());
        assertThat(log.experiments()).map(Experiment::variant).isEqualTo(owner.children);
        assertThat(log.text().lines().filter(line -> line.startsWith("## Revert of")))
                .hasSameSizeAs(owner.children);
        try (Git git = Git.open(studio.folder.variants().toFile())) {
            List<String> subjects = new ArrayList<>();
            git.log().call().forEach(commit -> subjects.add(commit.getShortMessage()));
            assertThat(subjects).doesNotHaveDuplicates().hasSize(1 + 2 * owner.children.size());
            assertThat(git.status().call().isClean()).isTrue();
        }
    }

    void noProcessIsOrphaned() {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(studio.servers.stream()
                                .flatMap(server -> server.bereaved.stream())
                                .filter(ProcessHandle::isAlive)
                                // A process that has ended and waits to be reaped has no command.
                                .flatMap(process -> process.info().command().stream())
                                .filter(command -> !command.endsWith("mongod")))
                        .isEmpty());
    }

    private void everyNamedFileIsWhole(List<Item> items) throws IOException {
        MediaStore media = new MediaStore(studio.folder);
        for (Item item : items) {
            for (String name : List.of(item.video().file(), item.video().captions())) {
                assertThat(name).startsWith(Hashes.of(media.path(name)));
            }
        }
    }

    /** Pruning spares what is new, so the files are dated back first. It stops the servers. */
    void noFileOutlastsAPruning() throws IOException, InterruptedException {
        // Read first, as the embedded database stops with the last command that leaves it.
        List<Item> items = items();
        studio.servers.forEach(Server::close);
        FileTime longAgo = FileTime.from(Instant.now().minus(Duration.ofDays(2)));
        for (Path path : paths(studio.folder.root())) {
            Files.setLastModifiedTime(path, longAgo);
        }

        PackagedProgram.Outcome pruning = studio.command("prune", "--now");

        assertThat(pruning.exitCode()).as(pruning.err()).isZero();
        assertThat(paths(studio.folder.root()))
                .map(path -> studio.folder.root().relativize(path).toString())
                // A lock is an empty file that stays, and is named after the folder that it guards.
                .filteredOn(path -> !path.startsWith("data/locks/"))
                .noneMatch(path -> path.matches(".*\\.part|data/work/.+|variants/(\\.birth.*|.*\\.lock)"));
        assertThat(paths(studio.temporary))
                .noneMatch(path -> path.getFileName().toString().startsWith("bowerbird-"));
        everyNamedFileIsWhole(items);
        String records = Json.write(items);
        assertThat(paths(new MediaStore(studio.folder).folder()))
                .filteredOn(Files::isRegularFile)
                .isNotEmpty()
                .allMatch(file -> records.contains(file.getFileName().toString()));
    }

    /** Without the database's own. */
    private static List<Path> paths(Path folder) throws IOException {
        List<Path> paths = new ArrayList<>();
        Trees.walk(folder, (path, _) -> !path.endsWith("data/mongodb") && paths.add(path));
        return paths;
    }

    private List<Item> items() {
        return studio.all("items", Item.class);
    }
}
