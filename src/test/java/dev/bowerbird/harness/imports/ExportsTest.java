package dev.bowerbird.harness.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.signals.audience.DailyViews;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportsTest {
    private static final String HEADER =
            "Content,Video title,Video publish time,Average percentage viewed (%),Stayed to watch (%),Views";
    private static final String TABLE =
            HEADER + " / Total,,,90,60,1500 / -bcdefghiJ1,Tides,\"Mar 14, 2026\",104.5,61.25,1500";
    private static final String CHART = "Date,Content,Video title,Video publish time,Views"
            + " / 2026-03-14,-bcdefghiJ1,Tides,\"Mar 14, 2026\",1400 / 2026-03-15,-bcdefghiJ1,Tides,\"Mar 14, 2026\",100";
    private static final String TOTALS = "Date,Views / 2026-03-14,1400";
    private static final LocalDate DAY = LocalDate.of(2026, 3, 14);

    @TempDir
    Path folder;

    /** Lines are parted by " / ". */
    private static byte[] bytes(String lines, Charset charset) {
        return lines.replace(" / ", "\r\n").getBytes(charset);
    }

    private Export read(String lines) throws IOException {
        return Exports.read(Files.write(folder.resolve("table.csv"), bytes(lines, UTF_8)), "table.csv");
    }

    private Path zip(Map<String, String> files) throws IOException {
        Path zip = folder.resolve("export.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (var file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(bytes(file.getValue(), UTF_8));
            }
        }
        return zip;
    }

    private static void assertIsTheTidesVideo(Export export) {
        assertThat(export.rows())
                .extracting(ExportRow::videoId, ExportRow::uploaded, ExportRow::apv, ExportRow::vsa, ExportRow::views)
                .containsExactly(tuple("-bcdefghiJ1", DAY, 1.045, 0.6125, 1500L));
        assertThat(export.skipped()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Vi\u00ADde\u00ADos;Veröffentlichungszeitpunkt des Videos;Durch\u00ADschnittliche Wiedergabedauer in Prozent (%);Bis zum Ende angesehen (%);Auf\u00ADrufe | Gesamtsumme | 14. März 2026
            Contenu;Heure de publication de la vidéo;Pourcentage moyen de vidéo regardé (%);Ont continué de regarder (%);Vues | Total | 14 mars 2026
            Contenido;Tiempo de publicación del video;Porcentaje promedio reproducido (%);Se quedaron para mirar (%);Vistas | Total | 14 mar 2026
            Conteúdo;Horário de publicação do vídeo;Porcentagem visualizada média (%);Continuaram assistindo (%);Visualizações | Total | 14 de mar. de 2026
            Contenuti;Ora pubblicazione video;Percentuale media visualizzata (%);Ha continuato a guardare (%);Visualizzazioni | Totale | 14 marzo 2026
            Content;Tijdstip van publicatie;Gemiddeld weergavepercentage (%);Blijven kijken (%);Weergaven | Totaal | 14 mrt 2026
            Treść;Data i godzina publikacji filmu;Średni procent obejrzenia (%);Oglądali dalej (%);Wyświetlenia | Suma | 14 marca 2026
            Контент;Время публикации видео;Средний процент просмотра (%);Продолжили смотреть (%);Просмотры | Итоговое значение | 14 мар. 2026 г.
            Контент;Час публікації відео;Середній відсоток перегляду відео (%);Продовжили дивитися (%);Перегляди | Усього | 14 бер. 2026 р.
            İçerik;Videonun yayınlanma tarihi;Ortalama görüntüleme yüzdesi (%);İzlemeye devam edenler (%);Görüntüleme | Toplam | 14 Mart 2026
            コンテンツ;動画公開時刻;平均視聴率（%）;視聴を継続 (%);視聴回数 | 合計 | 2026年3月14日
            콘텐츠;동영상 게시 시간;평균 조회율 (%);계속 시청함 (%);조회수 | 합계 | 2026. 3. 14.
            内容;视频发布时间;平均观看百分比 (%);继续观看 (%);观看次数 | 总计 | 2026/3/14
            內容;影片發布時間;平均觀看比例 (%);續看觀眾比率 (%);觀看次數 | 總計 | Mar 14, 2026
            Konten;Waktu publikasi video;Rata-rata persentase ditonton (%);Tetap menonton (%);Penayangan | Total | 14 Maret 2026
            Nội dung;Thời gian xuất bản video;Tỷ lệ phần trăm đã xem trung bình (%);Ở lại xem (%);Số lượt xem | Tổng | 14 thg 3, 2026
            कॉन्टेंट;पब्लिश करने का समय;देखे जाने का औसत प्रतिशत (%);देखना जारी रखा (%);व्यू | कुल | 14 मार्च 2026
            المحتوى;وقت نشر الفيديو;متوسط نسبة المشاهدة (%);واصلوا المشاهدة (%);المشاهدات | الإجمالي | ١٤ مارس ٢٠٢٦
            เนื้อหา;เวลาเผยแพร่วิดีโอ;เปอร์เซ็นต์การดูโดยเฉลี่ย (%);อยู่ดูต่อไป (%);จำนวนการดู | รวม | 14 มี.ค. 2569
            """)
    void everyLanguageGivesTheSameVideo(String header, String total, String date) throws IOException {
        assertIsTheTidesVideo(
                read("%s / %s;;90;60;1500 / -bcdefghiJ1;%s;104,5;61,25;1.500".formatted(header, total, date)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TABLE,
                "\uFEFFMy Shorts, March /  / " + HEADER
                        + " / ,,,,, /  -bcdefghiJ1,Tides,14-Mar-26,104.50%,61.25 %,\"1,500\"",
                "VIEWS\tstayed to watch\tPublished\tAverage percentage viewed\tVideo / 1 500\t%61,25\t3/14/2026 0:00\t104,5\t'-bcdefghiJ1",
                "sep=; / Content;Likes;Likes;Video publish time;Stayed to watch (%);Stayed to watch (%);Average percentage viewed (%);Views / =-bcdefghiJ1;1;2;46095;61.25;61.25;104.5;1500",
                "Account,Clip,Went out,Average percentage viewed (%),Stayed to watch (%),Views / NightSkyNow,-bcdefghiJ1,14.03.2026,104.5,61.25,1500 / NightSkyNow,Total,,1,1,1"
            })
    void soDoesEveryWayOfSavingIt(String lines) throws IOException {
        assertIsTheTidesVideo(read(lines));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void andExcelsOwnEncodings(String encoding) throws IOException {
        String lines =
                "Contenu;Titre de la vidéo;Heure de publication de la vidéo;Pourcentage moyen de vidéo regardé (%);"
                        + "Ont continué de regarder (%);Vues / -bcdefghiJ1;Les marées de la Manche;14/03/2026;104,5;61,25;1500";
        Export export =
                Exports.read(Files.write(folder.resolve("t.csv"), bytes(lines, Charset.forName(encoding))), "t");

        assertIsTheTidesVideo(export);
        assertThat(export.rows().getFirst().title()).isEqualTo("Les marées de la Manche");
    }

    @Test
    void aZipOrAFolderGivesItsTableAndItsChartWhateverTheirNames() throws IOException {
        Map<String, String> files = Map.of("Итоги.csv", TOTALS, "図.csv", CHART, "Tablo.csv", TABLE, "stray.txt", "\0");
        Path unpacked = Files.createDirectory(folder.resolve("unpacked"));
        for (var file : files.entrySet()) {
            Files.write(unpacked.resolve(file.getKey()), bytes(file.getValue(), UTF_8));
        }

        Export zipped = Exports.read(zip(files), "export.zip");

        assertIsTheTidesVideo(zipped);
        assertThat(zipped.dailyViews())
                .containsExactly(new DailyViews("Tides", Map.of(DAY, 1400L, DAY.plusDays(1), 100L)));
        assertThat(Exports.read(unpacked, "unpacked")).isEqualTo(zipped);
    }

    @Test
    void whatTheFileDoesNotSayIsUnknown() throws IOException {
        Export export = read("Content,Stayed to watch (%) / abcdefghiJ1,0 / abcdefghiJ2,");

        assertThat(export.rows())
                .extracting(ExportRow::uploaded, ExportRow::apv, ExportRow::vsa, ExportRow::views)
                .containsExactly(tuple(null, null, 0.0, null), tuple(null, null, null, null));
        assertThat(export.notes().getFirst()).contains("\"Average percentage viewed\" is missing");
    }

    @Test
    void aBadLineIsSkippedUnderItsLineInTheFile() throws IOException {
        Export export = read("Report /  / " + HEADER
                + " / abcdefghiJ1,\"Two / lines\",2026-03-14,80,50,100 / "
                + " / #NAME?,Mangled,2026-03-14,80,50,100"
                + " / abcdefghiJ2,Lost, quotes,2026-03-14,80,50,100"
                + " / abcdefghiJ3,Date,someday,80,50,100"
                + " / abcdefghiJ4,Figure,2026-03-14,12. Mai,50,100"
                + " / abcdefghiJ5,Too many,2026-03-14,80,150,100"
                + " / abcdefghiJ6,Good,2026-03-14,80,50,100"
                + " / Showing top 500 results");

        assertThat(export.rows()).extracting(ExportRow::line).containsExactly(4, 12);
        assertThat(export.skipped())
                .extracting(skipped -> skipped.line() + " " + skipped.reason())
                .satisfiesExactly(
                        said -> assertThat(said).startsWith("7 A spreadsheet has turned its id into #NAME?"),
                        said -> assertThat(said).startsWith("8 It has 7 cells"),
                        said -> assertThat(said).startsWith("9 \"someday\""),
                        said -> assertThat(said).startsWith("10 \"12. Mai\""),
                        said -> assertThat(said).startsWith("11").contains("over 100%"),
                        said -> assertThat(said).startsWith("13 Studio stops at 500"));
    }

    @Test
    void ofAMergedFileEachVideosRowWithMostViewsStands() throws IOException {
        Export export = read(HEADER + " / abcdefghiJ1,A,2026-03-14,80,50,100 / abcdefghiJ2,B,2026-03-14,70,40,900"
                + " / Content,Views,Stayed to watch (%),Average percentage viewed (%)"
                + " / abcdefghiJ1,500,55,85 / abcdefghiJ2,9,10,20");

        assertThat(export.rows())
                .extracting(ExportRow::apv, ExportRow::vsa, ExportRow::line)
                .containsExactly(tuple(0.85, 0.55, 5), tuple(0.7, 0.4, 3));
        assertThat(export.skipped()).extracting(Skipped::line).containsExactly(2, 6);
    }

    @Test
    void theOtherFiguresTellThousandsFromDecimals() throws IOException {
        String table = "Content;Average percentage viewed (%%) / abcdefghiJ1;1,234 / abcdefghiJ2;%s";

        assertThat(read(table.formatted("80.5")).rows().getFirst().apv()).isEqualTo(12.34);
        assertThat(read(table.formatted("80,5")).rows().getFirst().apv()).isEqualTo(0.01234);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Content,Views,Impressions click-through rate (%) / abcdefghiJ1,5,3.2 | add the columns \"Average percentage viewed\" and \"Stayed to watch\"",
                CHART + " | chart's data, with a row for each day. Give \"Table data.csv\"",
                TOTALS + " | totals by day, and no videos. Give \"Table data.csv\"",
                "Date,Average view duration / 2026-03-14,0:00:10 | Give \"Table data.csv\"",
                "Geography,Views,Stayed to watch (%) / DE,5,50 | no column of video ids",
                "Traffic source,Source title,Views / YT_SEARCH.tides,tides,5 | search_log",
                "Dear diary | no header of a Studio export",
                HEADER + " / Total,,,,,0 | lists no video",
                HEADER + " / abcdefghiJ1,A,03/04/2026,80,50,100 | 03/04/2026, could have the day or the month first",
                HEADER + " / abcdefghiJ1,A,2026-03-14,\"1,234\",50,100 | 1,234 on line 2 could be 1.234 or 1234",
                HEADER + " / abcdefghiJ1,\"A,2026-03-14,80,50,100 | quotation mark on line 2",
                "Content,Stayed to watch (%) / abcdefghiJ1,0.5 / abcdefghiJ2,0.61 / abcdefghiJ3,0.7 | fractions or percentages",
                "Content,Stayed to watch (%),Stayed to watch (%) / abcdefghiJ1,50,60 | differ on line 2",
            })
    void aFileThatWillNotDoIsExplained(String lines, String message) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("table.csv cannot be imported: ")
                .hasMessageContaining(message);
    }

    @Test
    void soIsAZipThatWillNotDo() throws IOException {
        assertRefused(zip(Map.of("a.csv", TABLE, "b.csv", TABLE)), "one at a time");
        assertRefused(zip(Map.of("[Content_Types].xml", "")), "workbook");
        assertRefused(zip(Map.of("video.mp4", "")), "no CSV file");
        assertRefused(zip(Map.of("a.csv", "0".repeat(11_000_000), "b.csv", "0".repeat(11_000_000))), "limit of 20 MB");
        assertRefused(Files.write(folder.resolve("cut.zip"), new byte[] {'P', 'K', 3, 4, 0}), "damaged");
        assertRefused(folder.resolve("nowhere.zip"), "no such file");
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> Exports.read(file, "export"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
