package dev.bowerbird.web.api;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Says in the API's description how a token is sent, without which a generated client has no way to send one. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class BearerToken implements OASFilter {

    private static final String NAME = "token";

    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents()
                .addSecurityScheme(
                        NAME,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description(
                                        "The studio's BOWERBIRD_TOKEN. An open studio needs none on its own machine."));
        api.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme(NAME));
    }
}
