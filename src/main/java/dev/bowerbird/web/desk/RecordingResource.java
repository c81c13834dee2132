package dev.bowerbird.web.desk;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.studio.narration.Recordings;
import dev.bowerbird.web.api.RecordingForm;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;

/** The owner's own reading of a script. */
@Path("/items/{id}/recording")
public class RecordingResource {
    private final ItemStore items;
    private final ItemDesk desk;
    private final Recordings recordings;
    private final Editorial editorial;

    RecordingResource(ItemStore items, ItemDesk desk, Recordings recordings, Editorial editorial) {
        this.items = items;
        this.desk = desk;
        this.recordings = recordings;
        this.editorial = editorial;
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Operation(hidden = true)
    public Uni<Response> add(String id, @BeanParam RecordingForm form) {
        return submit(id, () -> recordings.adding(id, form.sound(), form.revision, !form.unchecked));
    }

    @POST
    @Path("/removal")
    @Operation(hidden = true)
    public Uni<Response> remove(String id, @RestForm int revision) {
        return submit(id, () -> recordings.removing(id, revision));
    }

    private Uni<Response> submit(String id, Supplier<Uni<Submission>> edit) {
        return items.get(id)
                .chain(item -> Uni.createFrom()
                        .deferred(edit::get)
                        .chain(submission -> editorial.decide(id, submission))
                        .map(_ -> Pages.redirect(
                                Card.of(item).path(), Notice.good("Saved. The new version comes back to you.")))
                        .onFailure(BadInputException.class)
                        .recoverWithUni(failure -> items.get(id).chain(now -> refused(now, failure))));
    }

    private Uni<Response> refused(Item item, Throwable failure) {
        return desk.frame(item)
                .chain(frame -> desk.page(frame, item, new Refusal("recording", Failures.describe(failure), "")))
                .map(page -> Pages.refused(failure, page));
    }
}
