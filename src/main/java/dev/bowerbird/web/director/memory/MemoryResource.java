package dev.bowerbird.web.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.Paging;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Holds;
import dev.bowerbird.director.memory.MemoryBrowser;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryRemote;
import dev.bowerbird.director.memory.MemorySearch;
import dev.bowerbird.director.memory.SystemRoom;
import dev.bowerbird.web.desk.Times;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(MemoryLinks.ROOT)
public class MemoryResource {

    private static final int LATEST = 6;

    @CheckedTemplate(basePath = "memory")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance memory(Frame frame, MemoryLinks links, Times times, MemoryPage page);

        static native TemplateInstance history(
                Frame frame, MemoryLinks links, Times times, String within, Page<MemoryCommit> commits);

        static native TemplateInstance commit(
                Frame frame, MemoryLinks links, Times times, MemoryBrowser.MemoryChange change);

        static native TemplateInstance file(Frame frame, MemoryLinks links, FileForm form);
    }

    private final Visits visits;
    private final Agents agents;

    MemoryResource(Visits visits, Agents agents) {
        this.visits = visits;
        this.agents = agents;
    }

    @GET
    @Operation(hidden = true)
    public Uni<Response> show(
            @RestQuery @Nullable String within, @RestQuery @Nullable String after, @RestQuery @Nullable String query) {
        Domain domain =
                Labelled.parse(Domain.class, orEmpty(within).replace("/", "")).orElse(Domain.SYSTEM);
        String words = orEmpty(query).strip();
        return visits.page(visit -> {
            visit.memory().takeHandEdits(domain == Domain.JOURNAL);
            MemoryPage page = new MemoryPage(
                    domain,
                    visit.browser().files(domain.folder(), new Paging(after, Paging.USUAL)),
                    words,
                    words.isEmpty() ? List.of() : MemorySearch.in(visit.memory(), words, Paging.USUAL),
                    SystemRoom.bytesOf(visit.memory().notes(Domain.SYSTEM.folder())),
                    visit.browser().held(),
                    visit.memory().history("", 0, LATEST),
                    agents.remote(visit.agent()).status(),
                    agents.roll());
            return Pages.ok(Templates.memory(visit.frame(), visit.links(), visit.times(), page));
        });
    }

    @GET
    @Path("/history")
    @Operation(hidden = true)
    public Uni<Response> history(@RestQuery @Nullable String within, @RestQuery @Nullable String after) {
        return visits.page(visit -> Pages.ok(Templates.history(
                visit.frame(),
                visit.links(),
                visit.times(),
                orEmpty(within),
                visit.browser().history(orEmpty(within), new Paging(after, Paging.USUAL)))));
    }

    @GET
    @Path("/commits/{commit}")
    @Operation(hidden = true)
    public Uni<Response> commit(@RestPath String commit) {
        return visits.page(visit -> Pages.ok(Templates.commit(
                visit.frame(), visit.links(), visit.times(), visit.browser().change(commit))));
    }

    @POST
    @Path("/commits/{commit}/revert")
    @Operation(hidden = true)
    public Uni<Response> revert(@RestPath String commit) {
        return visits.form(visit -> {
            var _ = visit.memory().revert(commit);
            return "Reverted, from the next turn and the next video on.";
        });
    }

    @POST
    @Path("/commits/{commit}/allow")
    @Operation(hidden = true)
    public Uni<Response> allow(@RestPath String commit) {
        return visits.form(visit -> {
            new Holds(visit.memory()).allow(commit);
            return "Allowed. It is in context from now on.";
        });
    }

    /** A path that ends in a slash opens a new file in that folder. */
    @GET
    @Path("/file")
    @Operation(hidden = true)
    public Uni<Response> file(@RestQuery @Nullable String path) {
        return visits.page(visit -> Pages.ok(Templates.file(
                visit.frame(),
                visit.links(),
                orEmpty(path).endsWith("/")
                        ? FileForm.blank(orEmpty(path))
                        : FileForm.of(visit.browser().file(orEmpty(path))))));
    }

    @POST
    @Path("/file")
    @Operation(hidden = true)
    public Uni<Response> save(
            @RestForm @Nullable String path,
            @RestForm @Nullable String content,
            @RestForm @Nullable String revision,
            @RestForm boolean remove) {
        FileForm form = new FileForm(orEmpty(path), orEmpty(content), orEmpty(revision), "");
        return visits.page(visit -> {
            try {
                String done = visit.browser()
                        .save(form.placed(), remove ? null : form.content(), form.revision())
                        .map(_ -> remove ? "Removed. Its history can bring it back." : "Saved.")
                        .orElse("Nothing was changed.");
                return Pages.redirect(visit.links().folder(form.folder()), Notice.good(done));
            } catch (BadInputException refusal) {
                return Pages.refused(refusal, Templates.file(visit.frame(), visit.links(), form.refused(refusal)));
            }
        });
    }

    @POST
    @Path("/sync")
    @Operation(hidden = true)
    public Uni<Response> sync(@RestForm boolean push) {
        return visits.form(visit -> {
            MemoryRemote remote = agents.remote(visit.agent());
            return (push ? remote.push() : remote.pull()).inWords();
        });
    }

    private static String orEmpty(@Nullable String text) {
        return Objects.requireNonNullElse(text, "");
    }
}
