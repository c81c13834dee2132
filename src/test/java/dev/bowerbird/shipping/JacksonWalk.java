package dev.bowerbird.shipping;

import com.fasterxml.jackson.annotation.JacksonAnnotation;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import dev.bowerbird.core.Json;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All types of ours on which Jackson reflects when it is given certain ones. Its own introspection says what they hold. */
final class JacksonWalk {
    private static final ObjectMapper MAPPER = Json.mapper();

    /** Each type, with what leads to it. */
    private final Map<String, String> reached = new TreeMap<>();

    private JacksonWalk() {}

    static Map<String, String> from(Map<String, String> roots) {
        JacksonWalk walk = new JacksonWalk();
        roots.forEach((name, place) -> walk.visit(CompiledProduct.load(name), place));
        return walk.reached;
    }

    private void visit(JavaType type, String from) {
        if (type.getContentType() != null) {
            visit(type.getContentType(), from);
        }
        type.getBindings().getTypeParameters().stream()
                .filter(parameter -> parameter.getRawClass() != type.getRawClass() || type.isContainerType())
                .forEach(parameter -> visit(parameter, from));
        visit(type.getRawClass(), from);
    }

    private void visit(Class<?> type, String from) {
        if (!reach(type, from)) {
            return;
        }
        String name = type.getName();
        BeanDescription written = MAPPER.getSerializationConfig().introspect(MAPPER.constructType(type));
        AnnotatedMember value = written.findJsonValueAccessor();
        if (value != null) {
            visit(value.getType(), name);
        } else if (!type.isEnum()) {
            for (BeanPropertyDefinition property : written.findProperties()) {
                visit(property.getPrimaryType(), name);
                reachHandlers(property.getPrimaryMember(), name);
            }
            List<NamedType> alternatives =
                    MAPPER.getSerializationConfig().getAnnotationIntrospector().findSubtypes(written.getClassInfo());
            Objects.requireNonNullElse(alternatives, List.<NamedType>of())
                    .forEach(alternative -> visit(alternative.getType(), name));
        }
        written.getFactoryMethods().stream()
                .filter(factory -> isForJackson(factory.getAnnotated()))
                .flatMap(factory -> Arrays.stream(factory.getAnnotated().getGenericParameterTypes()))
                .forEach(parameter -> visit(MAPPER.constructType(parameter), name));
        reachHandlers(written.getClassInfo(), name);
        reachAnnotatedInterfaces(type);
    }

    /** Jackson makes these by reflection, but does not serialise them. */
    private void reachHandlers(Annotated annotated, String from) {
        JsonSerialize writing = annotated.getAnnotation(JsonSerialize.class);
        if (writing != null) {
            Stream.of(writing.using(), writing.contentUsing(), writing.keyUsing(), writing.converter())
                    .forEach(handler -> reach(handler, from));
        }
        JsonDeserialize reading = annotated.getAnnotation(JsonDeserialize.class);
        if (reading != null) {
            Stream.of(reading.using(), reading.contentUsing(), reading.keyUsing(), reading.converter())
                    .forEach(handler -> reach(handler, from));
            Stream.of(reading.as(), reading.contentAs()).forEach(other -> visit(other, from));
        }
    }

    /** Without them, an inherited annotation or getter would be lost and the JSON would silently differ. */
    private void reachAnnotatedInterfaces(Class<?> type) {
        for (Class<?> parent : type.getInterfaces()) {
            if (Arrays.stream(parent.getDeclaredMethods()).anyMatch(JacksonWalk::isForJackson)) {
                reach(parent, type.getName());
            }
            reachAnnotatedInterfaces(parent);
        }
    }

    private static boolean isForJackson(Method method) {
        return (method.isDefault() && method.getName().matches("(get|is)[A-Z].*"))
                || Arrays.stream(method.getAnnotations())
                        .anyMatch(
                                annotation -> annotation.annotationType().isAnnotationPresent(JacksonAnnotation.class));
    }

    private boolean reach(Class<?> type, String from) {
        return type.getName().startsWith("dev.bowerbird.") && reached.putIfAbsent(type.getName(), from) == null;
    }
}
