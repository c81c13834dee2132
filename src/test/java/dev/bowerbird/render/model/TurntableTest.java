package dev.bowerbird.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurntableTest {
    private static final int SIDE = 64;
    private static final int RED = 0xC00000;
    private static final int BLUE = 0x0000C0;

    @TempDir
    Path folder;

    @Test
    void theTextureTurnsWithTheModelAndHidesItsFarSide() throws IOException {
        Turntable table = open(Glb.ball(RED, BLUE));

        Color front = new Color(table.at(0).getRGB(SIDE / 2, SIDE / 2));
        Color back = new Color(table.at(180).getRGB(SIDE / 2, SIDE / 2));

        assertThat(front.getRed()).isGreaterThan(front.getBlue() + 100);
        assertThat(back.getBlue()).isGreaterThan(back.getRed() + 100);
    }

    @Test
    void itIsLitFromTheUpperLeft() throws IOException {
        BufferedImage image = open(Glb.ball(RED, RED)).at(0);

        assertThat(new Color(image.getRGB(20, 20)).getRed())
                .isGreaterThan(new Color(image.getRGB(40, 50)).getRed() + 50);
    }

    @Test
    void itFillsThePictureWithSoftEdgesAndNoCracksAndIsNeverCutOff() throws IOException {
        Turntable table = open(Glb.ball(RED, BLUE, json -> json.replace("[3, 3, 3]", "[3, 2, 1.5]")));
        for (int degrees = 0; degrees < 180; degrees += 17) {
            BufferedImage image = table.at(degrees);
            List<Integer> alphas = new ArrayList<>();
            for (int index = 0; index < SIDE * SIDE; index++) {
                int x = index % SIDE;
                int y = index / SIDE;
                int alpha = image.getRGB(x, y) >>> 24;
                alphas.add(alpha);
                if (x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0) {
                    assertThat(alpha).isZero();
                } else if (Math.hypot(x - SIDE / 2.0, y - SIDE / 2.0) < 12) {
                    assertThat(alpha).isEqualTo(255);
                }
            }
            assertThat(alphas).contains(64, 128, 191);
        }
    }

    @Test
    void anAngleGivesTheSamePixelsWhateverCameBefore() throws IOException {
        Turntable table = open(Glb.ball(RED, BLUE));
        int[] first = table.at(70).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
        table.at(200);

        assertThat(table.at(70).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE)).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "scene": 0     | "extensionsRequired": ["KHR_draco_mesh_compression"] | without compression
            "bufferView": 2 | "uri": "skin.png"                | other files
            "count": 1536  | "count": 2000000000               | too many vertices
            "mesh": 0      | "mesh": 0, "children": [0]        | in a circle
            "mesh": 0      | "name": "empty"                   | no triangles
            "count": 289   | "count": 20                       | damaged
            [3, 3, 3]      | [0, 0, 0]                         | no size
            """)
    void aFaultyModelIsRefusedWithItsCause(String from, String to, String cause) {
        assertThatThrownBy(() -> open(Glb.ball(RED, BLUE, json -> json.replace(from, to))))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatBreaksOffIsDamaged() {
        assertThatThrownBy(() -> open(Arrays.copyOf(Glb.ball(RED, BLUE), 3000))).hasMessage("it is damaged");
    }

    private Turntable open(byte[] model) throws IOException {
        return Turntable.open(Files.write(folder.resolve("model.glb"), model), SIDE);
    }
}
