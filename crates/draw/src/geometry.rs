//! Points and rectangles on a surface, in CSS pixels.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn square_around(centre: Point, side: f32) -> Self {
        Self::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Its edge as a closed polyline.
    pub fn outline(self) -> Vec<Point> {
        let Self { x, y, width, height } = self;
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
        corners.map(|(right, down)| Point::new(x + right, y + down)).to_vec()
    }

    /// The same with rounded corners. A square with a large enough `radius` is a circle.
    pub(crate) fn rounded(self, radius: f32) -> Vec<Point> {
        /// Cosines over a quarter turn. Working them out would swell the wasm.
        const ARC: [f32; 6] = [1.0, 0.951, 0.809, 0.588, 0.309, 0.0];
        let radius = radius.min(self.width.min(self.height) / 2.0);
        let mut edge = Vec::with_capacity(4 * ARC.len() + 1);
        for (right, down) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)] {
            for step in 0..ARC.len() {
                let step = if right == down { step } else { ARC.len() - 1 - step };
                edge.push(self.centre().moved(
                    right * (self.width / 2.0 - radius * (1.0 - ARC[step])),
                    down * (self.height / 2.0 - radius * (1.0 - ARC[ARC.len() - 1 - step])),
                ));
            }
        }
        edge.push(edge[0]);
        edge
    }

    /// With `margin` more on every side.
    pub fn grown(self, margin: f32) -> Self {
        let more = 2.0 * margin;
        Self::new(self.x - margin, self.y - margin, self.width + more, self.height + more)
    }

    /// The area that both cover. Plates ask this of each other in every frame.
    #[inline(always)]
    pub fn overlap(self, other: Self) -> f32 {
        if self.x >= other.x + other.width || other.x >= self.x + self.width {
            return 0.0;
        }
        let width = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let height = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        width * height.max(0.0)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.overlap(other) > 0.0
    }

    /// The least rectangle that holds both.
    pub(crate) fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        Self::new(x, y, right - x, (self.y + self.height).max(other.y + other.height) - y)
    }

    /// The point in it that is nearest to `point`.
    pub(crate) fn nearest(self, Point { x, y }: Point) -> Point {
        Point::new(x.min(self.x + self.width).max(self.x), y.min(self.y + self.height).max(self.y))
    }

    /// Moved just enough to lie in `outer`.
    pub(crate) fn within(self, outer: Self) -> Self {
        let room =
            Self { width: outer.width - self.width, height: outer.height - self.height, ..outer };
        let Point { x, y } = room.nearest(Point::new(self.x, self.y));
        Self { x, y, ..self }
    }
}
