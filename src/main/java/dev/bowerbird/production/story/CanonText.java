package dev.bowerbird.production.story;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a canon as people type one: in Markdown, in YAML, or as plain lines under headings. */
final class CanonText {
    /** Every prompt carries it, and a small model's context must still hold the earlier episodes. */
    static final int LONGEST = 8000;

    private static final int LONGEST_TITLE = 60;
    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_MOTIF = 120;
    private static final int MOST_CHARACTERS = 20;
    private static final int MOST_FACTS = 60;
    private static final int MOST_MOTIFS = 20;

    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|$)");
    private static final Pattern RULE = Pattern.compile("[-=_*`|:\\s]*|```\\w+");
    private static final Pattern BULLET = Pattern.compile("^(?:[-*+]\\s+|[•·–—]\\s*|\\d{1,2}[.)]\\s+)");
    private static final Pattern NAME_ENDS = Pattern.compile("\\s*(?:[:：|\\t—–(,]| - | is | was )\\s*");
    private static final Pattern NAME_FIELD = Pattern.compile("(?i)^name\\s*:\\s*");
    private static final Pattern PLAIN_FIELD = Pattern.compile("(?i)^(?:description|about|bio)\\s*:\\s*[>|]?-?\\s*");
    private static final Pattern FIELD = Pattern.compile(
            "(?i)(?:description|about|bio|age|role|traits?|wants?|goal|fears?|looks?|appearance|personality)\\s*:.*");

    private enum Section {
        TITLE("title|series|series title"),
        CHARACTERS("(?:main |the )?(?:characters?|cast|people)"),
        FACTS("(?:the |world )?(?:facts?|world|rules|lore|premise|setting|places|locations|background)"),
        MOTIFS("(?:the |recurring )?(?:motifs?|symbols?|themes?|images)");

        private final String headings;

        Section(String headings) {
            this.headings = headings;
        }

        static Optional<Section> named(String heading) {
            String plain = heading.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L} ]", "")
                    .strip();
            return Stream.of(values())
                    .filter(each -> plain.matches(each.headings))
                    .findFirst();
        }
    }

    private final String file;
    private final Map<Section, List<String>> entries = new EnumMap<>(Section.class);

    /** Before any heading, the first line is the title and the rest is the premise. */
    private Section section = Section.TITLE;

    private int sectionLevel;
    private int entryIndent = -1;
    private boolean underASubheading;
    private boolean afterABullet;

    private CanonText(String file) {
        this.file = file;
    }

    static Canon parse(String text, String file) {
        String content = COMMENT.matcher(text.replace("\uFEFF", "").replace('\u00A0', ' '))
                .replaceAll("");
        CanonText reader = new CanonText(file);
        reader.atMost(content.strip().length(), LONGEST, "letters");
        boolean yaml = file.matches("(?i).*\\.ya?ml");
        content.lines().filter(line -> !(yaml && line.strip().startsWith("#"))).forEach(reader::read);
        return reader.canon();
    }

    private void read(String line) {
        String text = line.strip();
        if (RULE.matcher(text).matches()) {
            afterABullet = false;
            return;
        }
        int indent = line.length() - line.stripLeading().length();
        int level = text.length() - text.replaceFirst("^#+", "").length();
        boolean bullet = BULLET.matcher(text).find();
        String words = BULLET.matcher(text.substring(level).strip())
                .replaceFirst("")
                .replaceAll("\\*+|__", "")
                .strip();
        String[] parts = words.split("[:：]", 2);
        Optional<Section> heading = Section.named(parts[0]).filter(_ -> !bullet && (indent == 0 || parts.length == 1));
        if (heading.isPresent()) {
            open(heading.get(), level);
            addInline(parts.length == 1 ? "" : parts[1].strip());
        } else if (level > 0 && section != Section.TITLE) {
            subheading(words, level);
        } else if (continues(indent, bullet, words)) {
            extend(words, bullet);
        } else {
            add(words);
            entryIndent = indent;
            afterABullet = bullet;
        }
    }

    private void open(Section next, int level) {
        section = next;
        sectionLevel = level;
        entryIndent = -1;
        underASubheading = false;
        afterABullet = false;
        if (next == Section.TITLE) {
            of(Section.TITLE).clear();
        }
    }

    /** Below the characters it names one. Any other heading is taken to have facts under it. */
    private void subheading(String words, int level) {
        if (section == Section.CHARACTERS && level > sectionLevel) {
            add(words);
            underASubheading = true;
        } else if (level <= sectionLevel) {
            open(Section.FACTS, level);
        }
    }

    private boolean continues(int indent, boolean bullet, String words) {
        if (section == Section.TITLE || of(section).isEmpty()) {
            return false;
        }
        boolean wrapped = afterABullet && !bullet && Character.isLowerCase(words.isEmpty() ? ' ' : words.charAt(0));
        boolean field = section == Section.CHARACTERS && FIELD.matcher(words).matches();
        return underASubheading || wrapped || field || (entryIndent >= 0 && indent > entryIndent);
    }

    private void extend(String words, boolean bullet) {
        String before = of(section).removeLast();
        String more = unquoted(PLAIN_FIELD.matcher(words).replaceFirst(""));
        boolean onlyAName =
                section == Section.CHARACTERS && !NAME_ENDS.matcher(before).find();
        boolean listed = (bullet || FIELD.matcher(words).matches()) && !before.matches(".*[.:;,]");
        of(section).add(before + (onlyAName ? ": " : listed ? "; " : " ") + more);
    }

    /** As in "Motifs: a key, a bell". */
    private void addInline(String rest) {
        boolean list = section == Section.MOTIFS || section == Section.CHARACTERS || rest.startsWith("[");
        Stream.of(list ? rest.replaceAll("^\\[|]$", "").split("[,;、]", -1) : new String[] {rest})
                .filter(entry -> !entry.strip().matches("[>|]?-?"))
                .forEach(this::add);
    }

    private void add(String words) {
        String entry = unquoted(NAME_FIELD.matcher(words.strip()).replaceFirst(""));
        boolean premise = section == Section.TITLE && (!of(Section.TITLE).isEmpty() || entry.endsWith("."));
        if (!entry.isEmpty() && !entry.equalsIgnoreCase("canon")) {
            of(premise ? Section.FACTS : section).add(entry);
        }
    }

    private Canon canon() {
        List<Canon.Persona> cast =
                of(Section.CHARACTERS).stream().map(this::persona).toList();
        if (cast.isEmpty()) {
            throw new BadInputException(
                    "%s names no character. Add a heading \"Characters\", and under it lines such as \"Mira: keeps the lighthouse\"."
                            .formatted(file));
        }
        Set<String> names = new HashSet<>();
        for (Canon.Persona persona : cast) {
            if (!names.add(persona.name().toLowerCase(Locale.ROOT))) {
                throw new BadInputException("%s has two characters named \"%s\". Make them one entry, or rename one."
                        .formatted(file, persona.name()));
            }
        }
        String title = of(Section.TITLE).isEmpty()
                ? cast.getFirst().name()
                : of(Section.TITLE).getFirst();
        atMost(title.length(), LONGEST_TITLE, "letters in its title");
        atMost(cast.size(), MOST_CHARACTERS, "characters");
        atMost(of(Section.FACTS).size(), MOST_FACTS, "facts");
        atMost(of(Section.MOTIFS).size(), MOST_MOTIFS, "motifs");
        of(Section.MOTIFS).forEach(motif -> atMost(motif.length(), LONGEST_MOTIF, "letters in one motif"));
        return new Canon(title, cast, of(Section.FACTS), of(Section.MOTIFS));
    }

    private Canon.Persona persona(String entry) {
        String[] parts = NAME_ENDS.split(entry, 2);
        String name = unquoted(parts[0]);
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException(
                    "In %s, no name begins the character \"%s\". Write it as \"Name: who they are\"."
                            .formatted(file, Excerpts.head(entry, LONGEST_NAME)));
        }
        String about = parts.length == 1 ? "" : parts[1];
        boolean bracketed = entry.substring(parts[0].length()).strip().startsWith("(");
        return new Canon.Persona(
                name,
                unquoted(
                        bracketed
                                ? about.replaceFirst("\\)\\s*[:—–-]?\\s*", ", ").replaceFirst(", $", "")
                                : about));
    }

    private List<String> of(Section wanted) {
        return entries.computeIfAbsent(wanted, _ -> new ArrayList<>());
    }

    private static String unquoted(String text) {
        return text.strip().replaceFirst("^[\"'“](.*)[\"'”]$", "$1");
    }

    private void atMost(int count, int most, String things) {
        if (count > most) {
            throw new BadInputException("%s has %d %s. Keep it to %d.".formatted(file, count, things, most));
        }
    }
}
