package dev.bowerbird.library.reading;

import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Walks HTML once, passing its headings and paragraphs to an outline. A list becomes one paragraph. */
final class HtmlProse implements NodeFilter {
    private static final Set<String> NOT_PROSE = Set.of(
            "script",
            "style",
            "noscript",
            "template",
            "nav",
            "footer",
            "aside",
            "figure",
            "figcaption",
            "caption",
            "pre",
            "button",
            "select",
            "textarea",
            "label",
            "svg",
            "iframe",
            "video",
            "audio",
            "dialog",
            "rt",
            "del",
            "s",
            "dt");
    private static final Set<String> BLOCKS = Set.of(
            "p", "div", "section", "article", "main", "header", "blockquote", "dd", "td", "hr", "body", "center");
    private static final Set<String> FURNITURE_ROLES =
            Set.of("navigation", "banner", "contentinfo", "complementary", "search", "dialog", "doc-endnotes");
    private static final Pattern FURNITURE = Pattern.compile(
            "(?i)(^|[\\s_-])(nav|navbar|navbox|menu|sidebar|breadcrumbs?|footer|infobox|hatnote|thumb|gallery|caption"
                    + "|toc|reflist|references?|footnotes?|editsection|noprint|catlinks|coordinates|shortdescription"
                    + "|cookies?|consent|newsletter|share|social|related|comments?|byline|advert|ads?|promo|sr-only)($|[\\s_-])");
    private static final Pattern HIDDEN = Pattern.compile("display:\\s*none");
    /** An element with more paragraphs than this is the page's layout, whatever its class is called. */
    private static final double LAYOUT_SHARE = 0.6;

    private final Outline outline;
    private final int paragraphs;
    private final StringBuilder text = new StringBuilder();
    private int linkedLength;
    private int listDepth;

    private HtmlProse(Outline outline, int paragraphs) {
        this.outline = outline;
        this.paragraphs = paragraphs;
    }

    static void collect(Element root, Outline outline) {
        HtmlProse prose = new HtmlProse(outline, root.getElementsByTag("p").size());
        root.filter(prose);
        prose.endParagraph();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            text.append(words.text());
        } else if (node instanceof Element element && depth > 0) {
            if (element.nameIs("table")
                    && !FURNITURE.matcher(element.className()).find()) {
                HtmlTables.collect(element, outline);
            }
            return isFurniture(element) ? FilterResult.SKIP_ENTIRELY : enter(element);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        switch (node.normalName()) {
            case "ul", "ol" -> {
                listDepth--;
                endBlock();
            }
            case "li" -> endItem();
            default -> {
                if (BLOCKS.contains(node.normalName())) {
                    endBlock();
                }
            }
        }
        return FilterResult.CONTINUE;
    }

    private FilterResult enter(Element element) {
        if (element.hasClass("mwe-math-element") || element.hasClass("katex") || element.nameIs("math")) {
            text.append(Prose.FORMULA);
            return FilterResult.SKIP_ENTIRELY;
        }
        switch (element.normalName()) {
            case "h1", "h2", "h3", "h4", "h5", "h6" -> {
                heading(element);
                return FilterResult.SKIP_ENTIRELY;
            }
            case "sup" -> {
                if (element.selectFirst("a") == null && element.closest("a") == null) {
                    text.append(Prose.superscript(text, element.text()));
                }
                return FilterResult.SKIP_ENTIRELY;
            }
            case "sub" -> text.append(element.text().matches("\\d*") ? "" : "_");
            case "a" -> linkedLength += element.text().length();
            case "br" -> lineBreak(element);
            case "ul", "ol" -> {
                endBlock();
                listDepth++;
            }
            default -> {
                if (BLOCKS.contains(element.normalName())) {
                    endBlock();
                }
            }
        }
        return FilterResult.CONTINUE;
    }

    private boolean isFurniture(Element element) {
        if (NOT_PROSE.contains(element.normalName())
                || FURNITURE_ROLES.contains(element.attr("role"))
                || element.hasAttr("hidden")
                || HIDDEN.matcher(element.attr("style")).find()) {
            return true;
        }
        if (element.nameIs("table")) {
            return element.selectFirst("th") != null || !isLayout(element);
        }
        String names = element.className() + " " + (element.nameIs("div") ? element.id() : "");
        return FURNITURE.matcher(names).find() && !element.nameIs("a") && !isLayout(element);
    }

    private boolean isLayout(Element element) {
        return element.getElementsByTag("p").size() > Math.max(1, paragraphs * LAYOUT_SHARE);
    }

    private void heading(Element element) {
        endParagraph();
        element.select(".mw-editsection, .headerlink, sup").remove();
        int level = element.normalName().charAt(1) - '0';
        if (level == 1 && outline.isEmpty()) {
            outline.offerTitle(element.text());
        }
        outline.heading(level, element.text());
    }

    /** Old pages part their paragraphs with two line breaks. */
    private void lineBreak(Element element) {
        Node before = element.previousSibling();
        if (before instanceof TextNode gap && gap.isBlank()) {
            before = gap.previousSibling();
        }
        if (before != null && before.nameIs("br")) {
            endBlock();
        } else {
            text.append(' ');
        }
    }

    private void endBlock() {
        if (listDepth > 0) {
            endItem();
        } else {
            endParagraph();
        }
    }

    private void endItem() {
        int start = Math.max(0, text.length() - 40);
        String end = Prose.withStop(text.substring(start));
        if (!end.isEmpty()) {
            String lead = Character.isWhitespace(text.charAt(start)) ? " " : "";
            text.replace(start, text.length(), lead + end + " ");
        }
    }

    private void endParagraph() {
        boolean mostlyLinks = linkedLength > text.length() * 0.75;
        if (!mostlyLinks) {
            outline.paragraph(text.toString());
        }
        text.setLength(0);
        linkedLength = 0;
    }
}
