package dev.bowerbird.cli;

import dev.bowerbird.judging.calibration.CalibrationReport;
import picocli.CommandLine.Command;

@Command(name = "calibrate", description = "Measure the judges against your ratings, your decisions and your audience.")
class CalibrateCommand implements Action.InStudio {
    @Override
    public int run(CommonOptions options, Services services) {
        CalibrationReport report =
                services.calibrations().report(options.channel().id()).await().indefinitely();
        options.print(report, CalibrationLines.of(report));
        return ExitCodes.SUCCESS;
    }
}
