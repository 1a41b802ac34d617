"""What wheels leave behind them: tracks and dust."""
