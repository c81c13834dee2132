package dev.bowerbird.render;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Browsers show captions only as WebVTT. Unlike SRT it has markup, so the text is escaped. */
public final class WebVtt {
    private static final Pattern TIMES = Pattern.compile("[\\d:]+,\\d{3} --> [\\d:]+,\\d{3}");

    private WebVtt() {}

    public static String fromSrt(String srt) {
        return srt.lines()
                .map(line -> TIMES.matcher(line).matches() ? line.replace(',', '.') : escaped(line))
                .collect(Collectors.joining("\n", "WEBVTT\n\n", "\n"));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
