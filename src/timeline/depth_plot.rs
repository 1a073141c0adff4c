//! Search depth over the whole run, in a bounded number of columns that widen as it grows.

const MOST_COLUMNS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) shallowest: u32,
    pub(crate) deepest: u32,
    pub(crate) solved: bool,
}

impl Column {
    fn merge(self, other: Self) -> Self {
        Self {
            shallowest: self.shallowest.min(other.shallowest),
            deepest: self.deepest.max(other.deepest),
            solved: self.solved | other.solved,
        }
    }
}

#[derive(Default)]
pub(crate) struct DepthPlot {
    columns: Vec<Column>,
    /// A column covers two to this power of steps.
    doublings: u32,
    steps: u64,
}

impl DepthPlot {
    /// The farthest step reached.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub(crate) fn steps_per_column(&self) -> u64 {
        1 << self.doublings
    }

    #[inline]
    pub(super) fn record(&mut self, depth: u32, solved: bool) {
        let step = Column { shallowest: depth, deepest: depth, solved };
        match self.columns.get_mut((self.steps >> self.doublings) as usize) {
            Some(column) => *column = column.merge(step),
            None => self.open(step),
        }
        self.steps += 1;
    }

    #[cold]
    fn open(&mut self, column: Column) {
        if self.columns.len() == MOST_COLUMNS {
            self.columns = self.columns.chunks(2).map(|pair| pair[0].merge(pair[1])).collect();
            self.doublings += 1;
        }
        self.columns.push(column);
    }
}
