package dev.bowerbird.ideas;

import dev.bowerbird.providers.local.Meaning;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.SingularValueDecomposition_F64;

/** The directions in which some meanings differ most: principal components, by a randomised range finder. */
final class MainAxes {
    private final DMatrixRMaj centre;

    /** An axis in each column. */
    private final DMatrixRMaj axes;

    /** A row for each of the meanings. The columns are orthogonal. */
    private final DMatrixRMaj positions;

    MainAxes(List<Meaning> meanings, int most, RandomGenerator random) {
        DMatrixRMaj rows =
                new DMatrixRMaj(meanings.stream().map(MainAxes::numbers).toArray(double[][]::new));
        centre = CommonOps_DDRM.sumCols(rows, null);
        CommonOps_DDRM.divide(centre, rows.numRows);
        Arrays.setAll(rows.data, index -> rows.data[index] - centre.data[index % rows.numCols]);

        DMatrixRMaj mixtures = new DMatrixRMaj(rows.numRows, Math.min(most, Math.min(rows.numRows, rows.numCols)));
        Arrays.setAll(mixtures.data, _ -> random.nextGaussian());
        // Going through the rows once more leans the random mixtures towards the greatest differences.
        DMatrixRMaj leaning = CommonOps_DDRM.mult(rows, CommonOps_DDRM.multTransA(rows, mixtures, null), null);
        DMatrixRMaj basis = svd(CommonOps_DDRM.multTransA(rows, leaning, null)).getU(null, false);
        DMatrixRMaj inBasis = CommonOps_DDRM.mult(rows, basis, null);
        DMatrixRMaj turn = svd(inBasis.copy()).getV(null, false);
        axes = CommonOps_DDRM.mult(basis, turn, null);
        positions = CommonOps_DDRM.mult(inBasis, turn, null);
    }

    int count() {
        return axes.numCols;
    }

    /** Of the meanings that it was made from, in their order. */
    double[] positionsAlong(int axis) {
        return CommonOps_DDRM.extractColumn(positions, axis, null).data;
    }

    double[] positionOf(Meaning meaning) {
        DMatrixRMaj row = DMatrixRMaj.wrap(1, centre.numCols, numbers(meaning));
        CommonOps_DDRM.subtractEquals(row, centre);
        return CommonOps_DDRM.mult(row, axes, null).data;
    }

    private static SingularValueDecomposition_F64<DMatrixRMaj> svd(DMatrixRMaj matrix) {
        SingularValueDecomposition_F64<DMatrixRMaj> svd = DecompositionFactory_DDRM.svd(true, true, true);
        if (!svd.decompose(matrix)) {
            throw new IllegalStateException("The topics' meanings have no singular value decomposition.");
        }
        return svd;
    }

    private static double[] numbers(Meaning meaning) {
        float[] direction = meaning.direction();
        double[] numbers = new double[direction.length];
        Arrays.setAll(numbers, index -> direction[index]);
        return numbers;
    }
}
