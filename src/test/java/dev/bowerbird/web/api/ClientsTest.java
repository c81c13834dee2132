package dev.bowerbird.web.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.LongForm;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.director.DirectorRig;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** It needs python3 and npm, which fetch what the clients depend on. */
@LongForm
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ClientsTest {

    private static final String PYTHON = """
            import sys
            import bowerbird_client as api

            studio = api.ApiClient(api.Configuration(host=sys.argv[1]))
            schedules = api.DirectorSchedulesApi(studio)
            added = schedules.add_schedule(sys.argv[2], api.NewSchedule(name="From Python", cron="0 9 * * mon", prompt="Look."))
            print(added.words, added.next[0].strftime("%A"), added.target.value)
            print(api.EventsApi(studio).list_events(agent=sys.argv[2]).events[-1].kind)
            try:
                schedules.get_schedule(sys.argv[2], "none")
            except api.ApiException as refusal:
                print(refusal.status)
            """;

    private static final String TYPESCRIPT = """
            import { Configuration, DirectorSchedulesApi } from "./index";

            declare const process: { argv: string[] };
            const [basePath, agent] = process.argv.slice(2);
            const schedules = new DirectorSchedulesApi(new Configuration({ basePath }));
            schedules.changeSchedule({ agent, name: "from-python", scheduleChange: { cron: "30 7 * * fri" } })
              .then((changed) => console.log(changed.words, new Date(changed.next![0]).getUTCDay()))
              .then(() => schedules.removeSchedule({ agent, name: "from-python" }));
            """;

    @TestHTTPResource
    URI studio;

    private Path folder;

    @Test
    void bothClientsAreGeneratedInstallAndCallTheStudio() throws Exception {
        try (Scratch scratch = Scratch.create();
                DirectorRig rig = new DirectorRig()) {
            folder = scratch.folder();
            String address = studio.toString().replaceFirst("/$", "");
            Files.writeString(
                    folder.resolve("openapi.json"),
                    given().get("/q/openapi?format=json").asString());
            run(Path.of("bowerbird").toAbsolutePath().toString(), "clients", "--from", "openapi.json", "-o", ".");

            run("python3", "-m", "venv", "venv");
            run(folder + "/venv/bin/pip", "install", "--quiet", "--no-compile", "./python");
            assertThat(run(folder + "/venv/bin/python", "-c", PYTHON, address, rig.agent.name()))
                    .containsExactly("At 09:00 every Monday Monday director", "schedule.added", "404");

            Files.writeString(folder.resolve("typescript/src/call.ts"), TYPESCRIPT);
            run("sh", "-c", "cd typescript && npm install --no-audit --no-fund");
            assertThat(run("node", "typescript/dist/call.js", address, rig.agent.name()))
                    .containsExactly("At 07:30 every Friday 5");
            assertThat(given().get("/api/v1/agents/{agent}/schedules", rig.agent.name())
                            .jsonPath()
                            .getList(""))
                    .isEmpty();
        }
    }

    private List<String> run(String... command) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int code = process.waitFor();
        assertThat(code)
                .as("%s%n%s%n%s", command[0], output, Files.readString(errors))
                .isZero();
        return output.lines().toList();
    }
}
