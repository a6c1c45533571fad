import { Header } from '../parts/header.tsx';

export const Cards = () => <Header title="Cards" />;
