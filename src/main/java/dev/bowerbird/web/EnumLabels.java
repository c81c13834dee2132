package dev.bowerbird.web;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.sky.SkyKind;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Lists enum values in the API's description as JSON writes them. The scanner cannot follow an inherited label. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class EnumLabels implements OASFilter {
    /** JSON writes this one by its constants' names. */
    private static final List<String> UNLABELLED =
            Stream.of(SkyKind.values()).map(SkyKind::name).toList();

    @Override
    public Schema filterSchema(Schema schema) {
        List<Object> names = schema.getEnumeration();
        // The scanner does follow a label that the enum itself defines, and then gives no constants.
        if (names != null
                && !names.equals(UNLABELLED)
                && names.stream().allMatch(name -> name.toString().matches("[A-Z][A-Z0-9_]*"))) {
            schema.setEnumeration(names.stream()
                    .<Object>map(name -> Labelled.labelOf(name.toString()))
                    .toList());
        }
        return schema;
    }
}
