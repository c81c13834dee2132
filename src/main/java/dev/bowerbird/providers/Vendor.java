package dev.bowerbird.providers;

import dev.bowerbird.core.Labelled;
import java.util.Map;

/** The providers that need nothing but a key, in the order of the default chain. */
enum Vendor implements Labelled {
    OPENROUTER("https://openrouter.ai/api/v1", "BOWERBIRD_OPENROUTER_URL", "google/gemini-3.5-flash-lite"),
    GEMINI("https://generativelanguage.googleapis.com/v1beta/openai", "BOWERBIRD_GEMINI_URL", "gemini-3.5-flash-lite"),
    OPENAI("https://api.openai.com/v1", "OPENAI_BASE_URL", "gpt-6-luna");

    static final String FREE_ROUTER = "openrouter/free";

    private static final String FLASH = "gemini-3.8-flash";

    /** That of 2027. Until then it is half as much, so the daily cap errs on the safe side. */
    private static final Price FLASH_PRICE = new Price(1.50, 7.50);

    private final String url;
    private final String urlVariable;
    private final String model;

    Vendor(String url, String urlVariable, String model) {
        this.url = url;
        this.urlVariable = urlVariable;
        this.model = model;
    }

    String url() {
        return url;
    }

    String urlVariable() {
        return urlVariable;
    }

    String keyVariable() {
        return name() + "_API_KEY";
    }

    String model(boolean thrifty) {
        return thrifty && this == OPENROUTER ? FREE_ROUTER : model;
    }

    /** What the mutator asks in place of a model: Gemini Flash for Flash-Lite, and any other as it is. */
    String forTheMutator(String usual) {
        return usual.equals(model) ? stronger() : usual;
    }

    private String stronger() {
        return switch (this) {
            case OPENROUTER -> "google/" + FLASH;
            case GEMINI -> FLASH;
            case OPENAI -> model;
        };
    }

    /** List prices of late 2026. */
    Map<String, Price> prices() {
        return switch (this) {
            case OPENROUTER ->
                Map.of(model, new Price(0.30, 2.50), stronger(), FLASH_PRICE, FREE_ROUTER, new Price(0, 0));
            case GEMINI -> Map.of(model, new Price(0.30, 2.50), stronger(), FLASH_PRICE);
            case OPENAI -> Map.of(model, new Price(0.10, 0.50));
        };
    }
}
