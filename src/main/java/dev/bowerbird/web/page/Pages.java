package dev.bowerbird.web.page;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.WorkFailedException;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import java.util.function.Supplier;

/** The answers that pages give. */
public final class Pages {
    public static final String HTML = "text/html;charset=UTF-8";

    @CheckedTemplate(basePath = "")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance error(String title, String detail);
    }

    private Pages() {}

    public static Response ok(TemplateInstance page) {
        return Response.ok(page.render(), HTML).build();
    }

    /** For a form that is shown again with what was typed. The status is the one that the API would give. */
    public static Response refused(Throwable failure, TemplateInstance page) {
        return Response.status(statusOf(failure))
                .type(HTML)
                .entity(page.render())
                .build();
    }

    public static Response redirect(String path) {
        return seeOther(path).build();
    }

    /** Ends a form that worked. The next page shows the notice. */
    public static Response redirect(String path, Notice notice) {
        return seeOther(path).cookie(NoticeCookie.of(notice)).build();
    }

    /** Does a form's work and leads to the path, with a notice of how it went or why it was refused. */
    public static Uni<Response> redirectAfter(Supplier<Uni<Notice>> form, String path) {
        return Uni.createFrom()
                .<Notice>deferred(form::get)
                .onFailure(Failures::expected)
                .recoverWithItem(Notice::of)
                .map(notice -> redirect(path, notice));
    }

    /** It has no frame, since the settings or the database may be what failed. */
    public static Response error(int status, String detail) {
        return Response.status(status)
                .type(HTML)
                .entity(errorPage(status, detail))
                .build();
    }

    /** htmx accepts anything, so it gets problem details, which desk.js shows as a notice. */
    public static boolean wantedBy(HttpServerRequest request) {
        String accepted = Objects.requireNonNullElse(request.getHeader("Accept"), "");
        return accepted.contains("text/html") && !request.path().startsWith("/api/");
    }

    public static String errorPage(int status, String detail) {
        String title = switch (status) {
            case 404 -> "Nothing here";
            case 500, 502, 503 -> "Something went wrong";
            default -> "That did not work";
        };
        return Templates.error(title, detail).render();
    }

    public static Response.Status statusOf(Throwable failure) {
        return switch (failure) {
            case MissingException _ -> Response.Status.NOT_FOUND;
            case RefusedException _ -> Response.Status.CONFLICT;
            case BadInputException _ -> Response.Status.BAD_REQUEST;
            case WorkFailedException _ -> Response.Status.BAD_GATEWAY;
            default -> Response.Status.INTERNAL_SERVER_ERROR;
        };
    }

    // As a plain header the path stays relative, which is right behind a proxy too.
    private static Response.ResponseBuilder seeOther(String path) {
        return Response.status(Response.Status.SEE_OTHER).header("Location", path);
    }
}
