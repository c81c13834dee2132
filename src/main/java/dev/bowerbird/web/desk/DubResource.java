package dev.bowerbird.web.desk;

import dev.bowerbird.item.ItemStore;
import dev.bowerbird.studio.Editorial;
import dev.bowerbird.web.page.Notice;
import dev.bowerbird.web.page.Pages;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** The form on an item's page that asks for a dub. */
@Path("/items/{id}/dubs")
public class DubResource {
    private final ItemStore items;
    private final Editorial editorial;

    DubResource(ItemStore items, Editorial editorial) {
        this.items = items;
        this.editorial = editorial;
    }

    @POST
    @Operation(hidden = true)
    public Uni<Response> ask(String id, @RestForm @Nullable String language) {
        return items.get(id)
                .chain(item -> Pages.redirectAfter(
                        () -> editorial
                                .dub(item.id(), language)
                                .map(dub -> Notice.good(
                                        "The dub is %s. You will find it under Languages.".formatted(dub.id()))),
                        Card.of(item).path()));
    }
}
