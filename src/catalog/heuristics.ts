import { farFirst } from '../heuristics/far-first.js';
import { linearConflict } from '../heuristics/linear-conflict.js';
import { manhattan } from '../heuristics/manhattan.js';
import { maximum } from '../heuristics/maximum.js';
import { misplaced } from '../heuristics/misplaced.js';
import { pdb, pdb78, pdb555, pdb663, pdb6666, pdbCompound } from '../heuristics/pattern-database/heuristics.js';
import { WALKING_SIZES, walkingDistance } from '../heuristics/walking-distance.js';
import type { Heuristic } from '../search/contract.js';

export interface HeuristicEntry {
  heuristic: Heuristic;
  summary: string;
  /** The sizes that it serves, in words. */
  sizes: string;
  citation?: string;
}

function entry(heuristic: Heuristic, sizes: string, summary: string, citation?: string): HeuristicEntry {
  return { heuristic, summary, sizes, citation };
}

/** The one list of built-in heuristics. */
export const HEURISTICS: readonly HeuristicEntry[] = [
  entry(misplaced, 'all', 'Tiles that are not at home'),
  entry(manhattan, 'all', "The sum of the tiles' distances from home"),
  entry(
    linearConflict,
    'all',
    'Manhattan, plus 2 for each tile that must leave its line',
    'Hansson, Mayer and Yung 1992',
  ),
  entry(walkingDistance, WALKING_SIZES, 'The moves that sort the rows, plus those for the columns', 'Takahashi'),
  entry(pdb, 'up to 30 cells', 'Additive pattern databases', 'Korf and Felner 2002'),
  entry(pdb555, '4x4', 'Three patterns of five tiles', 'Felner, Korf and Hanan 2004'),
  entry(pdb663, '4x4', 'Patterns of six, six and three tiles', 'Felner, Korf and Hanan 2004'),
  entry(pdb78, '4x4', 'Patterns of seven and eight tiles', 'Korf and Felner 2002'),
  entry(pdb6666, '5x5', 'Four patterns of six tiles', 'Korf and Felner 2002'),
  entry(pdbCompound, '5x5', 'The larger of two 6-6-6-6 partitions', "Clausecker's 24puzzle"),
  entry(farFirst, 'all', "anytime's guide, which puts far tiles first; it may overestimate"),
  entry(maximum, 'theirs', 'The largest of several heuristics'),
];
