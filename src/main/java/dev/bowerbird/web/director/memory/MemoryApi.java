package dev.bowerbird.web.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.memory.Holds;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryBrowser;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryRemote;
import dev.bowerbird.director.memory.MemorySearch;
import dev.bowerbird.director.memory.RemoteStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/agents/{agent}/memory")
@Tag(name = "Memory")
@Produces(MediaType.APPLICATION_JSON)
public class MemoryApi {

    /** The revision is the file's as it was read, or empty for one that must be new. Left out, nothing is checked. */
    @RegisterForReflection
    public record MemoryFileEdit(
            @Nullable String content, @Nullable String revision) {}

    private final Agents agents;

    MemoryApi(Agents agents) {
        this.agents = agents;
    }

    @GET
    @Path("/files")
    @Operation(operationId = "listMemoryFiles", summary = "The files of a memory, or of one of its folders")
    public Uni<Page<MemoryBrowser.MemoryFile>> files(
            @RestPath String agent,
            @RestQuery @Nullable String within,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        return browsing(agent, browser -> browser.files(orEmpty(within), Paging.parse(after, limit)));
    }

    @GET
    @Path("/file")
    @Operation(operationId = "getMemoryFile", summary = "One file of a memory")
    public Uni<MemoryBrowser.MemoryFile> file(@RestPath String agent, @RestQuery @Nullable String path) {
        return browsing(agent, browser -> browser.file(orEmpty(path)));
    }

    @PUT
    @Path("/file")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "writeMemoryFile", summary = "Write a file, as the owner")
    public Uni<MemoryBrowser.MemoryFile> write(
            @RestPath String agent, @RestQuery @Nullable String path, @Nullable MemoryFileEdit edit) {
        return browsing(agent, browser -> {
            if (edit == null || edit.content() == null) {
                throw new BadInputException("Give the file's text as \"content\".");
            }
            var _ = browser.save(orEmpty(path), edit.content(), edit.revision());
            return browser.file(orEmpty(path));
        });
    }

    @DELETE
    @Path("/file")
    @Operation(operationId = "removeMemoryFile", summary = "Remove a file, as the owner")
    public Uni<MemoryCommit> remove(@RestPath String agent, @RestQuery @Nullable String path) {
        return browsing(
                agent,
                browser -> browser.save(
                                orEmpty(path), null, browser.file(orEmpty(path)).revision())
                        .orElseThrow());
    }

    @GET
    @Path("/search")
    @Operation(operationId = "searchMemory", summary = "The notes that fit some words, best first")
    public Uni<List<MemorySearch.MemoryHit>> search(
            @RestPath String agent, @RestQuery @Nullable String query, @RestQuery @Nullable String limit) {
        return using(
                agent,
                memory -> MemorySearch.in(
                        memory, orEmpty(query), Paging.parse(null, limit).limit()));
    }

    @GET
    @Path("/commits")
    @Operation(operationId = "listMemoryCommits", summary = "The history of a memory, a folder or a file, newest first")
    public Uni<Page<MemoryCommit>> history(
            @RestPath String agent,
            @RestQuery @Nullable String within,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        return browsing(agent, browser -> browser.history(orEmpty(within), Paging.parse(after, limit)));
    }

    @GET
    @Path("/commits/{commit}")
    @Operation(operationId = "getMemoryCommit", summary = "One commit, with its diff")
    public Uni<MemoryBrowser.MemoryChange> change(@RestPath String agent, @RestPath String commit) {
        return browsing(agent, browser -> browser.change(commit));
    }

    @POST
    @Path("/commits/{commit}/revert")
    @Operation(
            operationId = "revertMemoryCommit",
            summary = "Take a commit back",
            description = "Gives the new commit.")
    public Uni<MemoryCommit> revert(@RestPath String agent, @RestPath String commit) {
        return using(agent, memory -> memory.revert(commit));
    }

    @GET
    @Path("/held")
    @Operation(
            operationId = "listHeldMemoryCommits",
            summary = "The commits that are kept out of prompts until the owner decides")
    public Uni<List<MemoryBrowser.MemoryChange>> held(@RestPath String agent) {
        return browsing(agent, MemoryBrowser::held);
    }

    @POST
    @Path("/commits/{commit}/allow")
    @Operation(operationId = "allowMemoryCommit", summary = "Let a held commit stand")
    public Uni<MemoryCommit> allow(@RestPath String agent, @RestPath String commit) {
        return using(agent, memory -> {
            new Holds(memory).allow(commit);
            return memory.commit(commit);
        });
    }

    @GET
    @Path("/remote")
    @Operation(
            operationId = "getMemoryRemote",
            summary = "How a memory stands with its remote",
            description = "A token is sent to the remote, so only the command line can set its address.")
    public Uni<RemoteStatus> remote(@RestPath String agent) {
        return Workers.blocking(() -> agents.remote(agents.get(agent)).status());
    }

    @POST
    @Path("/remote/pull")
    @Operation(operationId = "pullMemory", summary = "Merge the remote's changes")
    public Uni<MemoryRemote.MemoryExchange> pull(@RestPath String agent) {
        return Workers.blocking(() -> agents.remote(agents.get(agent)).pull());
    }

    @POST
    @Path("/remote/push")
    @Operation(operationId = "pushMemory", summary = "Merge the remote's changes, and send it this memory's")
    public Uni<MemoryRemote.MemoryExchange> push(@RestPath String agent) {
        return Workers.blocking(() -> agents.remote(agents.get(agent)).push());
    }

    private <T> Uni<T> browsing(String agent, Function<MemoryBrowser, T> work) {
        return using(agent, memory -> work.apply(new MemoryBrowser(memory)));
    }

    private <T> Uni<T> using(String agent, Function<Memory, T> work) {
        return Workers.blocking(() -> work.apply(agents.memory(agents.get(agent))));
    }

    private static String orEmpty(@Nullable String text) {
        return Objects.requireNonNullElse(text, "");
    }
}
