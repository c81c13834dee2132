package dev.bowerbird.web.api;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Describes a video, picture or other file as bytes. A generated client drops a body that has no schema. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class FileResponses implements OASFilter {

    @Override
    public APIResponse filterAPIResponse(APIResponse response) {
        if (response.getContent() != null && response.getContent().getMediaTypes() != null) {
            response.getContent().getMediaTypes().forEach((type, body) -> {
                if (body.getSchema() == null && !type.contains("json")) {
                    body.setSchema(OASFactory.createSchema()
                            .addType(Schema.SchemaType.STRING)
                            .format("binary"));
                }
            });
        }
        return response;
    }
}
