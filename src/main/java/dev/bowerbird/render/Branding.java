package dev.bowerbird.render;

import dev.bowerbird.item.Brand;
import dev.bowerbird.render.frame.Sprite;
import dev.bowerbird.render.look.BrandColours;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.picture.Logo;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.text.Zones;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** What a storyboard's brand changes in its render. A file that cannot be used is left out, with a note. */
final class Branding {
    private Branding() {}

    static Typeface typeface(Plan plan, Path fontFolder, Consumer<String> notes) {
        Brand brand = plan.storyboard().brand();
        if (brand != null && brand.font() != null) {
            try {
                return Typeface.withOwn(plan.folder().resolve(brand.font()), fontFolder, plan.language());
            } catch (IOException | InvalidPathException e) {
                notes.accept("The brand's font %s was left out: %s.".formatted(brand.font(), e.getMessage()));
            }
        }
        return new Typeface(fontFolder, plan.language());
    }

    static Look look(Plan plan, Consumer<String> notes) {
        Brand brand = plan.storyboard().brand();
        return brand == null ? Look.of(plan.style()) : BrandColours.over(Look.of(plan.style()), brand, notes);
    }

    static Optional<Sprite> logo(Plan plan, Consumer<String> notes) {
        Brand brand = plan.storyboard().brand();
        if (brand == null || brand.logo() == null) {
            return Optional.empty();
        }
        try {
            Logo logo = Logo.read(plan.folder().resolve(brand.logo()));
            return Optional.of(logo.placed(plan.layout(), Zones.logo(plan.layout())));
        } catch (IOException | InvalidPathException e) {
            notes.accept("The brand's logo %s was left out: %s.".formatted(brand.logo(), e.getMessage()));
            return Optional.empty();
        }
    }
}
