import { Header } from '../parts/header.tsx';

export const Gm = () => <Header title="Gm" />;
