package dev.bowerbird.core;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Reads {@code studio.yaml}, with the environment laid over it. An edit counts from the next read. */
public final class Settings {
    private static final int FORMAT = 1;
    private static final int DEFAULT_BUDGET = 5;
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .build();
    private static final Pattern PLACE =
            Pattern.compile("(.+),\\s*([-+]?\\d+(?:\\.\\d+)?)\\s*,\\s*([-+]?\\d+(?:\\.\\d+)?)");

    @RegisterForReflection
    record Content(
            @Nullable Integer format,
            @Nullable JsonNode models,
            @Nullable JsonNode evolution,
            @Nullable JsonNode director,
            @JsonProperty("lab_channel") @Nullable String labChannel,
            @Nullable List<@Nullable ChannelEntry> channels) {

        List<ChannelEntry> entries() {
            return Stream.ofNullable(channels)
                    .flatMap(List::stream)
                    .filter(Objects::nonNull)
                    .toList();
        }
    }

    @RegisterForReflection
    record ChannelEntry(
            @Nullable String id,
            @JsonProperty("daily_budget") @Nullable Integer dailyBudget,
            @JsonProperty("weekly_budget") @Nullable Integer weeklyBudget,
            @Nullable String niche,
            @Nullable String language,
            @Nullable String zone,
            @Nullable PlaceEntry place,
            @Nullable Boolean sky,
            @JsonAnySetter Map<String, JsonNode> sections) {

        Optional<JsonNode> section(Section wanted) {
            return sections.entrySet().stream()
                    .filter(entry -> wanted.isNamed(entry.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst();
        }
    }

    /** A part of a channel's settings that one feature reads for itself. */
    public enum Section implements Labelled {
        SIGNALS,
        WRITING,
        JUDGING,
        SCHEDULE,
        REVIEW,
        PUBLISHING,
        ALERTS,
        GENES,
        FORMATS,
        STORY,
        VIDEO,
        BRAND,
        FOOTAGE,
        MUSIC,
        GENERATORS,
        NARRATION,
        DUBS;

        private boolean isNamed(String key) {
            return label().equalsIgnoreCase(key);
        }
    }

    @RegisterForReflection
    record PlaceEntry(
            @Nullable String name,
            @Nullable Double latitude,
            @Nullable Double longitude) {}

    /** The file as it was last read. Its channels are checked when they are first asked for. */
    private final class Parsed {
        private final Content content;
        private final List<ChannelEntry> entries;
        private final Map<String, ChannelEntry> entriesById = new HashMap<>();
        private final Map<String, Channel> channelsById = new HashMap<>();
        private List<Channel> channels = List.of();

        Parsed(Content content) {
            this.content = content;
            this.entries = content.entries().isEmpty()
                    ? List.of(YAML.convertValue(YAML.createObjectNode(), ChannelEntry.class))
                    : content.entries();
            entries.forEach(entry -> entriesById.putIfAbsent(idOf(entry), entry));
        }

        synchronized List<Channel> channels() {
            if (channels.isEmpty()) {
                List<Channel> listed =
                        entries.stream().map(Settings.this::toChannel).toList();
                if (entriesById.size() < listed.size()) {
                    throw new BadInputException("%s has two channels with one id. Give each its own.".formatted(file));
                }
                listed.forEach(channel -> channelsById.putIfAbsent(channel.id().toLowerCase(Locale.ROOT), channel));
                channels = listed;
            }
            return channels;
        }

        synchronized Optional<Channel> channel(@Nullable String id) {
            Channel first = channels().getFirst();
            return id == null ? Optional.of(first) : Optional.ofNullable(channelsById.get(id.toLowerCase(Locale.ROOT)));
        }
    }

    private final Path file;
    private final ParsedFile<Parsed> parsed;
    private final Map<String, String> environment;
    private final Vault vault;

    public Settings(StudioFolder studio, Map<String, String> environment) {
        this.file = studio.settings();
        this.parsed = new ParsedFile<>(file, bytes -> new Parsed(parse(bytes)));
        this.environment = Map.copyOf(environment);
        this.vault = new Vault(studio, environment);
    }

    /** The settings that are secret. */
    public Vault vault() {
        return vault;
    }

    /** The channel with this id, or the first when none is named. */
    public Channel channel(@Nullable String id) {
        return read().channel(id)
                .orElseThrow(() -> new BadInputException("There is no channel \"%s\". %s lists %s."
                        .formatted(
                                id, file, channels().stream().map(Channel::id).toList())));
    }

    /** The one channel whose results feed selection: the one that {@code lab_channel} names, or the first. */
    public Channel lab() {
        String named = read().content.labChannel();
        if (named != null && read().channel(named).isEmpty()) {
            throw new BadInputException(
                    "lab_channel in %s is \"%s\", which is none of its channels. Correct it, or remove it."
                            .formatted(file, named));
        }
        return channel(named);
    }

    /** The {@code models} section as a record with nullable fields. Empty when it is left out. */
    public <T> Optional<T> models(Class<T> type) {
        return section("models", read().content.models(), type);
    }

    /** The {@code evolution} section as a record with nullable fields. Empty when it is left out. */
    public <T> Optional<T> evolution(Class<T> type) {
        return section("evolution", read().content.evolution(), type);
    }

    /** The {@code director} section as a record with nullable fields. Empty when it is left out. */
    public <T> Optional<T> director(Class<T> type) {
        return section("director", read().content.director(), type);
    }

    /** A channel's section as a record with nullable fields. Empty when it is left out. */
    public <T> Optional<T> section(Channel channel, Section section, Class<T> type) {
        return Optional.ofNullable(read().entriesById.get(channel.id()))
                .flatMap(entry -> entry.section(section))
                .flatMap(tree -> section(section.label(), tree, type));
    }

    /** An environment variable, unless it is blank. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Whether an environment variable is 1, true or yes. */
    public boolean switchedOn(String name) {
        return variable(name)
                .filter(value -> value.matches("(?i)1|true|yes|on"))
                .isPresent();
    }

    /** Whether every call that the owner did not configure is turned off. */
    public boolean offline() {
        return switchedOn("BOWERBIRD_OFFLINE");
    }

    private <T> Optional<T> section(String name, @Nullable JsonNode tree, Class<T> type) {
        try {
            return Optional.ofNullable(tree == null ? null : YAML.treeToValue(tree, type));
        } catch (UnrecognizedPropertyException e) {
            throw unknownSetting(e);
        } catch (JsonProcessingException e) {
            String path = e instanceof JsonMappingException mapping
                    ? mapping.getPath().stream()
                            .flatMap(step -> Stream.ofNullable(step.getFieldName()))
                            .map(field -> "." + field)
                            .collect(Collectors.joining())
                    : "";
            // Without the parser's message, which quotes the value: it may be a key that was pasted by mistake.
            throw new BadInputException("The setting %s%s in %s has the wrong kind of value. See docs/setup.md."
                    .formatted(name, path, file));
        }
    }

    private BadInputException unknownSetting(UnrecognizedPropertyException e) {
        return new BadInputException(unknown(e.getPropertyName(), e.getKnownPropertyIds()), e);
    }

    private String unknown(String name, Collection<?> known) {
        return "%s has an unknown setting \"%s\". The settings in that place are %s.".formatted(file, name, known);
    }

    /** The parser takes every key that a channel has no field for as a section. */
    private void requireKnownSections(ChannelEntry entry) {
        for (String key : entry.sections().keySet()) {
            if (Stream.of(Section.values()).noneMatch(section -> section.isNamed(key))) {
                Stream<String> fields = YAML
                        .getDeserializationConfig()
                        .introspect(YAML.constructType(ChannelEntry.class))
                        .findProperties()
                        .stream()
                        .map(BeanPropertyDefinition::getName)
                        .filter(name -> !name.equals("sections"));
                throw new BadInputException(unknown(
                        key,
                        Stream.concat(fields, Labelled.labels(Section.class).stream())
                                .toList()));
            }
        }
    }

    /** In the order of the file; never empty. */
    public List<Channel> channels() {
        return read().channels();
    }

    private Content parse(byte[] bytes) throws IOException {
        JsonNode tree = YAML.readTree(bytes);
        if (tree.isMissingNode() || tree.isNull()) {
            return new Content(FORMAT, null, null, null, null, null);
        }
        if (tree.path("format").asInt(FORMAT) > FORMAT) {
            throw new BadInputException(file + " was written by a newer Bowerbird. Upgrade to open it.");
        }
        Content content = YAML.readValue(bytes, Content.class);
        content.entries().forEach(this::requireKnownSections);
        return content;
    }

    private Parsed read() {
        try {
            return parsed.read();
        } catch (UnrecognizedPropertyException e) {
            throw unknownSetting(e);
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    "%s cannot be read near line %d. Mend it, or delete it to get the defaults. %s"
                            .formatted(
                                    file,
                                    e.getLocation() == null
                                            ? 1
                                            : e.getLocation().getLineNr(),
                                    fault(e)),
                    e);
        } catch (IOException e) {
            throw new BadInputException("%s cannot be read: %s".formatted(file, e.getMessage()), e);
        }
    }

    /** Without the line itself, which the parser quotes: it may be the address of a private calendar. */
    private static String fault(JsonProcessingException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof MarkedYAMLException syntax) {
                return "The parser says: " + syntax.getProblem();
            }
        }
        return failure instanceof MismatchedInputException
                ? "A setting there has the wrong kind of value."
                : failure.getOriginalMessage();
    }

    private Channel toChannel(ChannelEntry entry) {
        return new Channel(
                idOf(entry),
                variable("BOWERBIRD_ZONE")
                        .or(() -> Optional.ofNullable(entry.zone()))
                        .map(Settings::zone)
                        .orElseGet(ZoneId::systemDefault),
                variable("BOWERBIRD_PLACE")
                        .map(Settings::place)
                        .or(() -> Optional.ofNullable(entry.place()).map(this::place))
                        .orElse(null),
                pace(entry),
                !Objects.equals(entry.sky(), false),
                Objects.requireNonNullElse(entry.niche(), "").strip(),
                language(Objects.requireNonNullElse(entry.language(), "en")));
    }

    private static String idOf(ChannelEntry entry) {
        return Objects.requireNonNullElse(entry.id(), "main");
    }

    /** The videos a day of a channel that sets none. Reads no file. */
    public int dailyBudget() {
        return variable("DAILY_VIDEO_BUDGET").map(Settings::budget).orElse(DEFAULT_BUDGET);
    }

    private Pace pace(ChannelEntry entry) {
        Optional<Integer> overridden = variable("DAILY_VIDEO_BUDGET").map(Settings::budget);
        if (overridden.isPresent() || entry.weeklyBudget() == null) {
            return new Pace.Daily(overridden.orElse(Objects.requireNonNullElse(entry.dailyBudget(), DEFAULT_BUDGET)));
        }
        if (entry.dailyBudget() != null) {
            throw new BadInputException(
                    "%s gives a channel both a daily_budget and a weekly_budget. Keep one.".formatted(file));
        }
        return new Pace.Weekly(entry.weeklyBudget());
    }

    /** Takes a tag such as "pt-BR", or a language's name in English or in itself. */
    public static String language(String typed) {
        String text = typed.strip().replace('_', '-');
        Locale tagged = Locale.forLanguageTag(text);
        if (List.of(Locale.getISOLanguages()).contains(tagged.getLanguage())) {
            return tagged.toLanguageTag();
        }
        return Stream.of(Locale.getISOLanguages())
                .map(Locale::of)
                .filter(locale -> text.equalsIgnoreCase(locale.getDisplayLanguage(Locale.ENGLISH))
                        || text.equalsIgnoreCase(locale.getDisplayLanguage(locale)))
                .findFirst()
                .map(Locale::toLanguageTag)
                .orElseThrow(() -> new BadInputException(
                        "\"%s\" is not a language. Give a name or a tag, such as German or pt-BR.".formatted(typed)));
    }

    /** Takes a zone's name in any letter case. */
    public static ZoneId zone(String typed) {
        String id = typed.strip().replace(' ', '_');
        try {
            return ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                    .filter(id::equalsIgnoreCase)
                    .findFirst()
                    .orElse(id));
        } catch (DateTimeException e) {
            throw new BadInputException(
                    "\"%s\" is not a time zone. Use a name such as Europe/London.".formatted(typed), e);
        }
    }

    private Place place(PlaceEntry entry) {
        if (entry.name() == null || entry.name().isBlank() || entry.latitude() == null || entry.longitude() == null) {
            throw new BadInputException("The place in %s needs a name, a latitude and a longitude.".formatted(file));
        }
        return new Place(entry.name().strip(), entry.latitude(), entry.longitude());
    }

    private static Place place(String typed) {
        Matcher parts = PLACE.matcher(typed);
        if (!parts.matches()) {
            throw new BadInputException(
                    "BOWERBIRD_PLACE is \"%s\". Give a name, latitude and longitude, as in \"London, 51.51, -0.13\"."
                            .formatted(typed));
        }
        return new Place(
                parts.group(1).strip(), Double.parseDouble(parts.group(2)), Double.parseDouble(parts.group(3)));
    }

    private static int budget(String typed) {
        try {
            return Integer.parseInt(typed);
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "DAILY_VIDEO_BUDGET is \"%s\". Give a whole number, such as 5.".formatted(typed), e);
        }
    }
}
