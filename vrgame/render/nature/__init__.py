"""Grass, trees and water."""
