package dev.bowerbird.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.mongodb.MongoException;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Outage;
import dev.bowerbird.web.page.Pages;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.Response.Status;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure into problem details or, for a browser that asked for a page, into a page. */
class ProblemMappers {
    private static final Logger LOG = Logger.getLogger(ProblemMappers.class);

    @ServerExceptionMapper({RuntimeException.class, IOException.class})
    Response failed(Exception failure, HttpServerRequest request) {
        if (Outage.caused(failure)) {
            return answer(request, Status.SERVICE_UNAVAILABLE, Failures.describe(failure));
        }
        if (Failures.expected(failure)) {
            return answer(request, Pages.statusOf(failure), Failures.describe(failure));
        }
        LOG.errorf(failure, "%s %s failed.", request.method(), request.path());
        return answer(request, Status.INTERNAL_SERVER_ERROR, "The studio met a fault of its own. Its log has more.");
    }

    @ServerExceptionMapper(MongoException.class)
    Response databaseDown(MongoException failure, HttpServerRequest request) {
        return answer(
                request,
                Status.SERVICE_UNAVAILABLE,
                Outage.caused(failure) ? Failures.describe(failure) : "The database refused. See /q/health.");
    }

    /** Jakarta REST also says "not found" of a parameter that it cannot convert. */
    @ServerExceptionMapper
    Response notFound(NotFoundException failure, HttpServerRequest request) {
        if (failure.getCause() != null) {
            return answer(request, Status.BAD_REQUEST, "A parameter has the wrong kind of value. See /q/openapi.");
        }
        String detail = Pages.wantedBy(request)
                ? "There is no page at this address."
                : "There is no such route. /q/openapi lists them.";
        return answer(request, Status.NOT_FOUND, detail);
    }

    @ServerExceptionMapper
    Response notServed(WebApplicationException failure, HttpServerRequest request) {
        if (failure.getCause() instanceof JsonProcessingException json) {
            return badJson(json, request);
        }
        Status status = Status.fromStatusCode(failure.getResponse().getStatus());
        if (status == null || failure.getResponse().hasEntity() || status.getStatusCode() < 400) {
            return failure.getResponse();
        }
        String detail = switch (status) {
            case METHOD_NOT_ALLOWED -> "This route does not take %s.".formatted(request.method());
            case UNSUPPORTED_MEDIA_TYPE -> "This route does not take that Content-Type.";
            case NOT_ACCEPTABLE -> "This route cannot answer in a type that the Accept header allows.";
            default -> "The request cannot be served as it is.";
        };
        return answer(request, status, detail + " See /q/openapi.");
    }

    // The narrower type is named too, or Quarkus's own mapper would take it.
    @ServerExceptionMapper({JsonProcessingException.class, MismatchedInputException.class})
    Response badJson(JsonProcessingException failure, HttpServerRequest request) {
        return answer(request, Status.BAD_REQUEST, describe(failure));
    }

    /** Without the parser's own message, which quotes the body: that may hold a key. */
    private static String describe(JsonProcessingException failure) {
        if (failure.getCause() instanceof BadInputException refusal) {
            return Failures.describe(refusal);
        }
        return switch (failure) {
            case UnrecognizedPropertyException unknown ->
                "The body has an unknown field \"%s\". The fields in that place are %s."
                        .formatted(unknown.getPropertyName(), unknown.getKnownPropertyIds());
            case JsonMappingException mapping
            when !mapping.getPath().isEmpty() ->
                "The field \"%s\" has the wrong kind of value. See /q/openapi.".formatted(pathOf(mapping));
            default -> "The body is not the JSON object that this route takes. See /q/openapi.";
        };
    }

    private static String pathOf(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> Objects.requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                .collect(Collectors.joining("."));
    }

    private static Response answer(HttpServerRequest request, Status status, String detail) {
        return Pages.wantedBy(request) ? Pages.error(status.getStatusCode(), detail) : Problem.response(status, detail);
    }
}
