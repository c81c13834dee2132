package dev.bowerbird.studio.brand;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.MediaStage;
import dev.bowerbird.item.Production;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.production.media.MediaStep;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Gives a written item its channel's brand. The font and the logo are copied, so that a later change leaves it alone. */
@Singleton
class BrandStep implements MediaStep {
    private final Settings settings;
    private final StudioFolder studio;
    private final MediaStore media;
    private final Tools tools;

    BrandStep(Settings settings, StudioFolder studio, MediaStore media, Tools tools) {
        this.settings = settings;
        this.studio = studio;
        this.media = media;
        this.tools = tools;
    }

    @Override
    public MediaStage stage() {
        return MediaStage.BRAND;
    }

    @Override
    public Uni<Result> apply(Order order) {
        return Workers.blocking(() -> {
            Brand brand = BrandSettings.of(settings, order.channel());
            if (brand.equals(Brand.NONE)) {
                return order.unchanged();
            }
            if (brand.closing() == null || isInTheChannelsLanguage(order)) {
                return new Result(branded(order.production(), brand), List.of());
            }
            return new Result(
                    branded(order.production(), brand.withClosing(null)),
                    List.of("The brand's closing line was left out, as this video is not in the channel's language."));
        });
    }

    private static boolean isInTheChannelsLanguage(Order order) {
        Locale spoken = Locale.forLanguageTag(order.item().language(order.channel()));
        return spoken.getLanguage()
                .equals(Locale.forLanguageTag(order.channel().language()).getLanguage());
    }

    private Production branded(Production production, Brand brand) throws IOException {
        BrandSettings.checkFiles(brand, studio.root(), tools);
        Provenance provenance = production.provenance();
        Map<String, String> stored = new HashMap<>();
        for (String file : brand.media().toList()) {
            Path path = studio.root().resolve(file);
            String name = media.put(path);
            stored.put(file, name);
            provenance = provenance.with(new Provenance.Media(name, Credit.own("brand/" + path.getFileName())));
        }
        Brand kept = brand.withMedia(file -> Objects.requireNonNull(stored.get(file)));
        return production.with(Branded.of(production.storyboard(), kept)).with(provenance);
    }
}
