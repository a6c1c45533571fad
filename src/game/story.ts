/** What the oracle knows of a game. */
export type Story = object;

export const NEW_STORY: Story = {};
