package dev.bowerbird.web.desk;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Page;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Lifecycle;
import dev.bowerbird.library.Library;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.library.MemeFolder;
import dev.bowerbird.review.Submission;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.web.library.ThumbnailResource;
import dev.bowerbird.web.page.Frame;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The owner's own changes to a script and its pictures. */
@Path("/")
public class EditResource {
    private static final int PICTURES_SHOWN = 30;
    private static final Pattern WORDED_FIELD = Pattern.compile("title|line-\\d{1,3}");

    @CheckedTemplate(basePath = "desk")
    static class Templates {
        static native TemplateInstance edit(Frame frame, Card card, EditForm form);

        static native TemplateInstance pictures(List<Picture> pictures, boolean more, boolean searched);
    }

    public record Picture(String file) {
        public String thumbnail() {
            return ThumbnailResource.addressOf(file);
        }
    }

    private final ItemStore items;
    private final ItemDesk desk;
    private final Editorial editorial;
    private final Library library;

    EditResource(ItemStore items, ItemDesk desk, Editorial editorial, Library library) {
        this.items = items;
        this.desk = desk;
        this.editorial = editorial;
        this.library = library;
    }

    @GET
    @Path("/items/{id}/edit")
    @Operation(hidden = true)
    public Uni<Response> show(String id) {
        return items.get(id)
                .chain(item -> editable(item)
                        ? desk.frame(item)
                                .map(frame -> Pages.ok(Templates.edit(frame, Card.of(item), EditForm.of(item))))
                        : Uni.createFrom()
                                .item(Pages.redirect(Card.of(item).path(), Notice.bad("It cannot be edited now."))));
    }

    @POST
    @Path("/items/{id}/edit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Operation(hidden = true)
    public Uni<Response> save(String id, @RestQuery int revision, MultivaluedMap<String, String> sent) {
        Map<String, String> fields = new LinkedHashMap<>();
        sent.keySet().forEach(name -> fields.put(name, Objects.requireNonNullElse(sent.getFirst(name), "")));
        return items.get(id)
                .chain(item -> desk.frame(item)
                        .chain(frame -> Uni.createFrom()
                                .deferred(() -> editorial.decide(item.id(), submission(item, revision, fields)))
                                .chain(after -> desk.onward(frame, item, Decision.Kind.EDIT, after))
                                .onFailure(BadInputException.class)
                                .recoverWithUni(failure ->
                                        items.get(id).chain(now -> refused(frame, now, revision, fields, failure)))));
    }

    @GET
    @Path("/pictures")
    @Operation(hidden = true)
    public Uni<Response> pictures(@RestQuery @Nullable String search) {
        String wanted = Objects.requireNonNullElse(search, "").strip().toLowerCase(Locale.ROOT);
        return Workers.blocking(() -> library.consult(shelf -> shelf.media().stream()
                        .filter(file -> !MemeFolder.holds(file.file()))
                        .filter(file -> file.kind() != MediaFile.Kind.MUSIC)
                        .filter(file -> (file.file() + " " + file.subject())
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                        .map(file -> new Picture(file.file()))
                        .toList()))
                .map(found -> Page.of(found, PICTURES_SHOWN, Picture::file))
                .map(page -> Pages.ok(Templates.pictures(page.items(), page.next() != null, !wanted.isEmpty())));
    }

    private static Submission submission(Item item, int revision, Map<String, String> fields) {
        if (!item.written()) {
            throw new RefusedException("It has no script to edit. Tweak it instead.");
        }
        EditForm before = EditForm.of(item);
        Edit edit = before.filledIn(fields).changesFrom(before);
        return new Submission(Decision.Kind.EDIT, "", Submission.OWNER, revision, edit, List.of());
    }

    /** Words typed against an earlier script do not fit this one's lines, so they are shown to be copied instead. */
    private Uni<Response> refused(Frame frame, Item item, int revision, Map<String, String> fields, Throwable failure) {
        String why = Refusal.explain(failure, Decision.Kind.EDIT, revision, item, desk.times(frame));
        Uni<TemplateInstance> page = editable(item) && revision == item.revision()
                ? Uni.createFrom()
                        .item(Templates.edit(
                                frame.with(Notice.bad(why)),
                                Card.of(item),
                                EditForm.of(item).filledIn(fields)))
                : desk.page(frame, item, new Refusal("edit", why, words(fields)));
        return page.map(shown -> Pages.refused(failure, shown));
    }

    /** The title, then the lines in their order. */
    private static String words(Map<String, String> fields) {
        return fields.keySet().stream()
                .filter(WORDED_FIELD.asMatchPredicate())
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .map(fields::get)
                .collect(Collectors.joining("\n"));
    }

    private static boolean editable(Item item) {
        return Lifecycle.open(item).contains(Decision.Kind.EDIT);
    }
}
