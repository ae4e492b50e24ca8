//! Lines of pseudocode, and those that the algorithms of several problems share.

use crate::voice::{Text, text};
use gridlatch_core::trace::Role;

/// One line of pseudocode.
#[derive(Clone, Copy)]
pub struct Pseudoline {
    pub role: Role,
    pub depth: u8,
    /// The mistake is here.
    pub is_wrong: bool,
    pub text: Text,
}

impl Pseudoline {
    pub(crate) const fn wrong(self) -> Self {
        Self { is_wrong: true, ..self }
    }

    pub(crate) const fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

pub(crate) const fn line(
    role: Role,
    depth: u8,
    english: &'static str,
    korean: &'static str,
) -> Pseudoline {
    Pseudoline { role, depth, is_wrong: false, text: text(english, korean) }
}

pub(crate) const POP: Pseudoline =
    line(Role::Visit, 0, "while queue: cell = pop()", "큐가 빌 때까지: 칸 = pop()");
pub(crate) const NEIGHBOURS: Pseudoline =
    line(Role::Heading, 1, "for each new neighbour:", "처음 보는 이웃마다:");
pub(crate) const ELSE_PUSH: Pseudoline = line(Role::Push, 2, "else: push it", "아니면: push");
pub(crate) const PRINT: Pseudoline = line(Role::Print, 0, "print count", "개수 출력");
pub(crate) const DOCUMENT: Pseudoline =
    line(Role::Document, 1, "document: count += 1", "문서면: 개수 += 1");
pub(crate) const KEY: Pseudoline = line(Role::Key, 1, "key: hold it", "열쇠면: 줍기");
pub(crate) const RELEASE: Pseudoline =
    line(Role::Release, 2, "push its waiting doors", "기다리던 문을 모두 push");
pub(crate) const WAIT: Pseudoline =
    line(Role::Locked, 2, "locked door: let it wait", "잠긴 문이면: 대기 목록에 추가");
pub(crate) const PRESS: Pseudoline =
    line(Role::Press, 1, "for each switch: light its room", "스위치마다: 불 켜기");
pub(crate) const PUSH_LIT: Pseudoline =
    line(Role::Lit, 2, "next to a visited room: push it", "방문한 방과 맞닿으면: push");

pub(crate) const SEED_STATE: Pseudoline =
    line(Role::Seed, 0, "push (start, no keys)", "(시작 칸, 열쇠 없음) push");
pub(crate) const POP_STATE: Pseudoline =
    line(Role::Visit, 0, "while queue: cell, keys = pop()", "큐가 빌 때까지: 칸, 열쇠 = pop()");
pub(crate) const OPEN_NEIGHBOURS: Pseudoline =
    line(Role::Heading, 1, "for each next cell but walls:", "벽이 아닌 다음 칸마다:");
pub(crate) const SKIP_LOCKED: Pseudoline =
    line(Role::Locked, 2, "door not in keys: skip", "열쇠가 없는 문이면: 건너뛰기");
pub(crate) const COPY_KEYS: Pseudoline =
    line(Role::Key, 2, "key: add it to a copy of keys", "열쇠면: 열쇠 집합의 복사본에 추가");
pub(crate) const SKIP_STATE: Pseudoline =
    line(Role::Heading, 2, "visited[next][keys]: skip", "visited[다음 칸][열쇠]면: 건너뛰기");
pub(crate) const PUSH_STATE: Pseudoline =
    line(Role::Push, 2, "mark it, push (next, keys)", "방문 표시, (다음 칸, 열쇠) push");
pub(crate) const PRINT_DISTANCE: Pseudoline =
    line(Role::Print, 0, "print the distance, or -1", "거리 출력, 못 찾았으면 -1");
