package dev.bowerbird.genome;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Labelled;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * One typed, bounded trait of a variant.
 *
 * @param <T> the type of its values
 */
public sealed interface Gene<T> {
    String name();

    /** The value of a variant that does not declare this gene. It never changes, so old variants keep their behaviour. */
    T fallback();

    /** Empty when the value is of another type or out of bounds. */
    Optional<T> read(JsonNode value);

    /** The one spelling of a value, which goes into the genome hash. */
    String canonical(T value);

    /** The allowed values, in words. */
    String bounds();

    /** Every value in its canonical spelling, in order. */
    List<String> labels();

    /** Whether that is its name, in any letter case and with spaces or hyphens for underscores. */
    default boolean answersTo(String typed) {
        return name().equalsIgnoreCase(typed.strip().replaceAll("[ -]", "_"));
    }

    record Choice<E extends Enum<E> & Labelled>(String name, E fallback) implements Gene<E> {
        @Override
        public Optional<E> read(JsonNode value) {
            return Labelled.parse(fallback.getDeclaringClass(), value.asText());
        }

        @Override
        public String canonical(E value) {
            return value.label();
        }

        @Override
        public List<String> labels() {
            return Labelled.labels(fallback.getDeclaringClass());
        }

        @Override
        public String bounds() {
            return "one of " + String.join(", ", labels());
        }
    }

    record Amount(String name, Double fallback, double min, double max, double step) implements Gene<Double> {
        @Override
        public Optional<Double> read(JsonNode value) {
            double number = value.asDouble();
            boolean allowed = value.isNumber() && number >= min && number <= max && number % step == 0;
            return allowed ? Optional.of(number) : Optional.empty();
        }

        @Override
        public String canonical(Double value) {
            return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        }

        @Override
        public List<String> labels() {
            return DoubleStream.iterate(min, value -> value <= max, value -> value + step)
                    .mapToObj(this::canonical)
                    .toList();
        }

        @Override
        public String bounds() {
            return "a number from %s to %s in steps of %s".formatted(canonical(min), canonical(max), canonical(step));
        }
    }

    record Flag(String name, Boolean fallback) implements Gene<Boolean> {
        @Override
        public Optional<Boolean> read(JsonNode value) {
            return value.isBoolean() ? Optional.of(value.asBoolean()) : Optional.empty();
        }

        @Override
        public String canonical(Boolean value) {
            return value.toString();
        }

        @Override
        public List<String> labels() {
            return List.of("false", "true");
        }

        @Override
        public String bounds() {
            return "true or false";
        }
    }
}
