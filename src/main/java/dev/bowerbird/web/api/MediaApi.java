package dev.bowerbird.web.api;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Video;
import dev.bowerbird.render.WebVtt;
import dev.bowerbird.render.access.Transcript;
import dev.bowerbird.web.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.PathPart;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** An item's video, poster, captions and transcript. Only names that an item holds reach the file system. */
@Path("/api/v1")
@Tag(name = "Items")
public class MediaApi {
    static final String MP4 = "video/mp4";
    static final String JPEG = "image/jpeg";
    private static final String CONTENT_RANGE = "Content-Range";

    private final ItemStore items;
    private final MediaStore media;
    private final Posters posters;

    MediaApi(ItemStore items, MediaStore media, Posters posters) {
        this.items = items;
        this.media = media;
        this.posters = posters;
    }

    @GET
    @Path("/items/{id}/video")
    @Operation(summary = "An item's latest video")
    @APIResponse(responseCode = "200", description = "All of it", content = @Content(mediaType = MP4))
    @APIResponse(responseCode = "206", description = "The range asked for", content = @Content(mediaType = MP4))
    @APIResponse(responseCode = "416", description = "The range lies outside the file")
    public Uni<Response> video(
            String id,
            @RestHeader("Range") @Nullable String range,
            @RestHeader("If-Range") @Nullable String begun,
            @RestHeader("If-None-Match") @Nullable String known) {
        return file(id, Video::file).chain(file -> Workers.blocking(() -> videoOf(file, range, begun, known)));
    }

    @GET
    @Path("/items/{id}/poster")
    @Operation(summary = "A frame from the start of an item's video")
    @APIResponse(responseCode = "200", description = "The frame", content = @Content(mediaType = JPEG))
    public Uni<Response> poster(String id, @RestHeader("If-None-Match") @Nullable String known) {
        return file(id, Video::file)
                .chain(file -> Workers.blocking(() -> tagged(
                        tagOf(file).equals(known) ? Response.notModified() : Response.ok(posters.of(file), JPEG),
                        file)));
    }

    @GET
    @Path("/items/{id}/captions")
    @Operation(summary = "An item's captions", description = "As WebVTT or, with format=srt, as SubRip.")
    @APIResponse(responseCode = "200", description = "The captions", content = @Content(mediaType = "text/vtt"))
    public Uni<Response> captions(String id, @RestQuery @Nullable String format) {
        boolean srt = format != null && Labelled.choose(Format.class, "format", format) == Format.SRT;
        return file(id, Video::captions)
                .chain(file -> Workers.blocking(() -> Files.readString(file)))
                .map(text -> srt
                        ? Response.ok(text, "application/x-subrip;charset=UTF-8")
                                .build()
                        : Response.ok(WebVtt.fromSrt(text), "text/vtt;charset=UTF-8")
                                .build());
    }

    @GET
    @Path("/items/{id}/transcript")
    @Operation(summary = "All that an item's video says and shows")
    @APIResponse(responseCode = "200", description = "The transcript", content = @Content(mediaType = "text/plain"))
    public Uni<Response> transcript(String id) {
        return items.get(id).map(item -> {
            if (item.video() == null) {
                throw new MissingException("%s has no video yet.".formatted(item.id()));
            }
            return Response.ok(Transcript.of(item).text(), "text/plain;charset=UTF-8")
                    .build();
        });
    }

    private enum Format implements Labelled {
        VTT,
        SRT
    }

    private Uni<java.nio.file.Path> file(String id, Function<Video, String> name) {
        return items.get(id)
                .chain(item -> Workers.blocking(() -> {
                    Video video = item.video();
                    if (video == null) {
                        throw new MissingException("%s has no video yet.".formatted(item.id()));
                    }
                    java.nio.file.Path file = media.path(name.apply(video));
                    if (!Files.isRegularFile(file)) {
                        throw new MissingException(
                                "The files of %s are gone from data/media. Restore them, or tweak it to make new ones."
                                        .formatted(item.id()));
                    }
                    return file;
                }));
    }

    static Response videoOf(
            java.nio.file.Path file, @Nullable String range, @Nullable String begun, @Nullable String known)
            throws IOException {
        // A player that holds part of an earlier revision must not get a piece of this one.
        String wanted = begun == null || begun.equals(tagOf(file)) ? range : null;
        Response.ResponseBuilder response = tagOf(file).equals(known) ? Response.notModified() : part(file, wanted);
        return tagged(response.header("Accept-Ranges", "bytes"), file);
    }

    private static Response.ResponseBuilder part(java.nio.file.Path file, @Nullable String header) throws IOException {
        long size = Files.size(file);
        ByteRange range = ByteRange.parse(header, size).orElse(null);
        if (range == null) {
            return Response.ok(new PathPart(file, 0, size), MP4).header(HttpHeaders.CONTENT_LENGTH, size);
        }
        if (!range.satisfiable()) {
            return Response.fromResponse(Problem.response(
                            Response.Status.REQUESTED_RANGE_NOT_SATISFIABLE,
                            "The video has %d bytes. Ask for a range within them.".formatted(size)))
                    .header(CONTENT_RANGE, "bytes */" + size);
        }
        return Response.status(Response.Status.PARTIAL_CONTENT)
                .entity(new PathPart(file, range.first(), range.length()))
                .type(MP4)
                .header(CONTENT_RANGE, "bytes %d-%d/%d".formatted(range.first(), range.last(), size));
    }

    static Response tagged(Response.ResponseBuilder response, java.nio.file.Path file) {
        return response.header(HttpHeaders.ETAG, tagOf(file))
                .header(HttpHeaders.CACHE_CONTROL, "private, no-cache")
                .build();
    }

    /** A stored file is named after its content. */
    private static String tagOf(java.nio.file.Path file) {
        return "\"" + file.getFileName() + "\"";
    }
}
