package dev.bowerbird.director.inner;

import static dev.bowerbird.director.DirectorRig.await;
import static dev.bowerbird.director.DirectorRig.bean;

import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.LoggedEvent;
import dev.bowerbird.director.DirectorRig;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.loop.Move;
import dev.bowerbird.director.memory.Author;
import dev.bowerbird.director.memory.JournalEntry;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.ObjectId;

/** Scripts the parts of the inner life one by one. A part is a duty, such as "verify", or the name of a form. */
final class InnerRig implements AutoCloseable {
    private static final Pattern DUTY = Pattern.compile("duty now is to (\\w+)");

    final DirectorRig rig = new DirectorRig(8192);
    final Agent agent = rig.agent;
    final Memory memory = rig.memory();

    private final Map<String, Function<Request, Reply>> scripts = new ConcurrentHashMap<>();
    private final long firstEvent = await(bean(EventLog.class).lastId());

    InnerRig() throws IOException {
        rig.inner = request ->
                scripts.getOrDefault(partOf(request), DirectorRig::idle).apply(request);
    }

    void script(String part, Function<Request, Reply> script) {
        scripts.put(part, script);
    }

    List<String> parts() {
        return rig.model.requests().stream().map(InnerRig::partOf).toList();
    }

    List<Request> requests(String part) {
        return rig.model.requests().stream()
                .filter(request -> partOf(request).equals(part))
                .toList();
    }

    /** All that the last request of that part was shown. */
    String shown(String part) {
        return requests(part).getLast().data().toString();
    }

    List<Happening> events(String kind) {
        return await(bean(EventLog.class).after(firstEvent, Integer.MAX_VALUE)).stream()
                .map(LoggedEvent::what)
                .filter(what -> what.kind().equals(kind) && agent.id().equals(what.agent()))
                .toList();
    }

    /** Gives the entry's path. */
    String journal(Instant at, String text) {
        var entry = new JournalEntry(at, text, "decision", "A review note", text);
        entry.addTo(memory, Author.STUDIO);
        return entry.note().path();
    }

    /** As a clone might, past the refusals of {@link Memory}. Gives the commit. */
    String commitWithGit(String author, String path, String text) throws IOException, GitAPIException {
        try (Git git = Git.open(memory.folder().toFile())) {
            WholeFiles.write(memory.folder().resolve(path), text);
            git.add().addFilepattern(path).call();
            return git.commit()
                    .setSign(false)
                    .setAuthor(author, "")
                    .setCommitter(author, "")
                    .setMessage("Change")
                    .call()
                    .name();
        }
    }

    /** Makes the next commit with git a merge. */
    void mergeWith(String commit) throws IOException {
        try (Git git = Git.open(memory.folder().toFile())) {
            git.getRepository().writeMergeHeads(List.of(ObjectId.fromString(commit)));
        }
    }

    @Override
    public void close() throws IOException {
        rig.close();
    }

    private static String partOf(Request request) {
        Matcher duty = DUTY.matcher(request.instructions());
        if (duty.find()) {
            return duty.group(1);
        }
        return request.schemaName().equals(Move.FORM)
                ? request.instructions().replaceFirst("(?s)You are the (\\w+).*", "$1")
                : request.schemaName();
    }
}
